import { formatReport, type LoopGuardResult } from "@unloop/core";
import { NoOutputGeneratedError, type streamText } from "ai";
import { streamedReport } from "./stream.ts";
import { withGuardMetadata } from "./ui-metadata.ts";
import { WRONG_TARGET, type WrappedCall } from "./wrapped-call.ts";

type StreamResult = ReturnType<typeof streamText>;
type GeneratedResult = { text: string; finishReason: string; steps: unknown[] };

/** Makes the call, and adds `loopGuard` to the SDK's own result object. Only `streamText` returns one at once. */
export function withResult(call: WrappedCall, start: () => unknown): unknown {
  function extend(result: unknown): object | Promise<object> {
    if (!("steps" in Object(result))) throw new TypeError(`unloop: ${WRONG_TARGET}`);
    const isStreamed = "consumeStream" in (result as object);
    return isStreamed ? extendStreamed(result as StreamResult, call) : extendGenerated(result as GeneratedResult, call);
  }
  try {
    const started = start();
    if (!("then" in Object(started))) return extend(started);
    return Promise.resolve(started)
      .then(extend)
      .catch(async (error) => {
        await call.end();
        throw error;
      });
  } catch (error) {
    void call.end();
    throw error;
  }
}

async function extendGenerated(result: GeneratedResult, call: WrappedCall): Promise<object> {
  const loopGuard = await call.end();
  warnIfUnguarded(call, result.steps);
  if (loopGuard.stopped) {
    Object.defineProperties(result, {
      text: { value: withReport(result.text, call) },
      finishReason: { value: result.finishReason === "stop" ? "other" : result.finishReason },
      ...(call.hasOutput && { output: { get: () => throwIfStopped(call) } }),
    });
  }
  return Object.assign(result, { loopGuard });
}

function extendStreamed(result: StreamResult, call: WrappedCall): object {
  const sdks = (name: "text" | "output"): Promise<string> => Reflect.get(Object.getPrototypeOf(result), name, result);
  let loopGuard: Promise<LoopGuardResult> | undefined;

  async function settle(): Promise<LoopGuardResult> {
    // consumeStream never rejects. It outlasts onFinish, which may be waiting for this, and on `ai` 6 it outlasts an
    // abort until a running tool returns.
    await Promise.race([result.consumeStream(), call.ended]);
    if (!call.plan && !call.info.abortSignal?.aborted) warnIfUnguarded(call, await result.steps.then(null, () => []));
    return call.end();
  }

  // The result's other UI methods go through this one.
  result.toUIMessageStream = withGuardMetadata(result.toUIMessageStream.bind(result), () => call.result());
  return Object.defineProperties(result, {
    loopGuard: { get: () => (loopGuard ??= settle()) },
    text: { get: () => sdks("text").then((text) => withReport(text, call)) },
    ...(call.hasOutput && { output: { get: () => sdks("output").then((output) => throwIfStopped(call) ?? output) } }),
  });
}

/** The text of a stopped run that had no room for a last step is the report. On the server it hides no errors. */
function withReport(text: string, call: WrappedCall): string {
  const report = call.run.stop?.report;
  if (!report) return text;
  return call.endsWith === "reply"
    ? text.replace(streamedReport(report, call), () => formatReport(report))
    : formatReport(report);
}

/** A tool that returns a subagent's output fails with this message, so it holds no more than a browser may see. */
function throwIfStopped({ run: { stop } }: WrappedCall): undefined {
  if (stop)
    throw new NoOutputGeneratedError({ message: `No output: unloop stopped the run. ${stop.report.difficulty}` });
}

/**
 * A function that passes its settings on to the SDK, such as a tracing wrapper, is as good as the SDK's own. Any other
 * goes on unguarded, as would an agent that stopped reading its `settings`.
 */
function warnIfUnguarded({ run, plan }: WrappedCall, steps: unknown[]): void {
  if (!plan && steps.length > 0) run.fault("this call", `prepareStep never ran. ${WRONG_TARGET}`);
}
