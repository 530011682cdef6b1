import type { LoopGuardResult } from "@unloop/core";
import type { streamText } from "ai";
import { untilAborted } from "./abort.ts";
import type { GuardedCall } from "./call.ts";
import { loopGuardMetadata } from "./ui-metadata.ts";

type StreamResult = ReturnType<typeof streamText>;

/** Makes the call, and adds `loopGuard` to the SDK's own result object. Only `streamText` returns one at once. */
export function withResult(call: GuardedCall, start: () => object | Promise<object>): object | Promise<object> {
  const extend = (result: object): object | Promise<object> =>
    "consumeStream" in result ? extendStreamed(result as StreamResult, call) : extendGenerated(result, call);
  try {
    const started = start();
    if (!("then" in started)) return extend(started);
    return started.then(extend, async (error) => {
      await call.end();
      throw error;
    });
  } catch (error) {
    void call.end();
    throw error;
  }
}

async function extendGenerated(result: object, call: GuardedCall): Promise<object> {
  await call.end();
  const text = call.textInstead();
  if (text) Object.defineProperty(result, "text", { value: text });
  return Object.assign(result, { loopGuard: call.result() });
}

function extendStreamed(result: StreamResult, call: GuardedCall): object {
  const toUIMessageStream = result.toUIMessageStream.bind(result);
  const prototype = Object.getPrototypeOf(result);
  let loopGuard: Promise<LoopGuardResult> | undefined;

  async function settle(): Promise<LoopGuardResult> {
    // consumeStream never rejects. On `ai` 6 it outlasts an abort until a running tool returns.
    await untilAborted(result.consumeStream(), call.abortSignal);
    await call.end();
    return call.result();
  }

  // The result's other UI methods go through this one.
  result.toUIMessageStream = (options) =>
    toUIMessageStream({ ...options, messageMetadata: loopGuardMetadata(options?.messageMetadata) });
  return Object.defineProperties(result, {
    loopGuard: { get: () => (loopGuard ??= settle()) },
    text: { get: () => Reflect.get(prototype, "text", result).then((text: string) => call.textInstead() ?? text) },
  });
}
