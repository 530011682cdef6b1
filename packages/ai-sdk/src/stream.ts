import { formatReport, type StuckReport } from "@unloop/core";
import type { Plan } from "@unloop/core/adapter";
import { attempt } from "./attempt.ts";
import type { GuardedCall } from "./call.ts";
import { marking } from "./marking.ts";
import { ending, type Model, type Request, type Streamed, type StreamPart } from "./provider.ts";
import { type Watched, watch } from "./watch-stream.ts";

export const REPORT_ID = "unloop-report";

/** A stream may end in a browser from which the caller hides the tools' errors, and nothing here can tell. */
export function streamedReport(report: StuckReport, { run }: GuardedCall): string {
  return formatReport(run.withoutErrors(report));
}

/**
 * The SDK ends a run after a step without calls, and after an abort. So a response that is cut or dropped is followed by
 * the next one in the same stream, as one step.
 */
export async function stream(call: GuardedCall, own: Model, params: Request): Promise<Streamed> {
  call.route.isStreaming = true;
  const send = () => attempt(call, own, params, (model, request) => model.doStream(request));
  const first = await send();
  let current: Watched | undefined;

  async function* respond(): AsyncGenerator<StreamPart> {
    for (let { plan, response } = first; ; ) {
      const watched = response && watch(call, plan, response, params.abortSignal);
      const parts = watched?.parts ?? reportParts(call, plan, current);
      current = watched;
      const mark = marking(call, plan);
      // A last answer is held back until it is complete, since what has been streamed cannot be replaced.
      const held: StreamPart[] = [];
      for await (const part of call.savesUsage ? waitingForUsage(parts) : parts) {
        if (!plan.stop) yield mark(part);
        else held.push(part.type === "finish" ? { ...ending("other"), type: "finish", usage: part.usage } : part);
      }
      if (!watched?.isDropped) return yield* held.map(mark);
      try {
        ({ plan, response } = await send());
      } catch (error) {
        // As a part, the failure of a request reaches the caller's onError and the SDK's stream retries.
        return yield { type: "error", error };
      }
    }
  }

  const parts = respond();
  const stream = new ReadableStream<StreamPart>({
    async pull(controller) {
      const { done, value } = await parts.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel() {
      current?.hangUp();
      // This reaches a response that is still being asked for.
      void parts.return(undefined);
    },
  });
  return { ...first.response, stream };
}

/** Usage comes last, when every part has gone by. So a complete part waits to be marked, unless more is streamed. */
async function* waitingForUsage(parts: AsyncIterable<StreamPart> | StreamPart[]): AsyncGenerator<StreamPart> {
  const waiting: StreamPart[] = [];
  for await (const part of parts) {
    waiting.push(part);
    const isComplete = waiting.some(({ type }) => type === "tool-call" || type === "text-end");
    if (!isComplete || part.type === "finish" || part.type.endsWith("-delta")) yield* waiting.splice(0);
  }
  yield* waiting;
}

function reportParts(call: GuardedCall, { stop }: Plan, dropped: Watched | undefined): StreamPart[] {
  return [
    { type: "text-start", id: REPORT_ID },
    { type: "text-delta", id: REPORT_ID, delta: stop ? streamedReport(stop.report, call) : "" },
    { type: "text-end", id: REPORT_ID },
    dropped?.finish ?? { type: "finish", ...ending("other") },
  ];
}
