import type { StreamTextTransform, TextStreamPart, ToolSet } from "ai";
import { REPORT_ID, streamedReport } from "./stream.ts";
import type { CallSettings, WrappedCall } from "./wrapped-call.ts";

type Part = TextStreamPart<ToolSet>;
type Controller = TransformStreamDefaultController<Part>;

/** Adds the transform that ends the call's stream: first, so that the caller's see the report. `generateText` has none. */
export function transforming(call: WrappedCall, settings: CallSettings): CallSettings {
  const ending: StreamTextTransform<ToolSet> = () => {
    call.route.isStreaming = true;
    const end = async (): Promise<void> => void (await call.end());
    const transformer = {
      async transform(part: Part, controller: Controller): Promise<void> {
        if (part.type === "finish") return finish(call, part, controller);
        controller.enqueue(part);
        if (part.type === "abort") await end();
      },
      // Whether the stream ends or fails.
      flush: end,
      cancel: end,
    };
    return new TransformStream(transformer);
  };
  return { ...settings, experimental_transform: [ending, settings.experimental_transform ?? []].flat() };
}

/** Gives a stopped run's report where no last step gave a text, and puts `loopGuard` on `finish` for the UI. */
async function finish(call: WrappedCall, part: Part & { type: "finish" }, controller: Controller): Promise<void> {
  const { report, ...result } = await call.end();
  if (result.stopped && report && call.endsWith !== "reply") {
    controller.enqueue({ type: "text-start", id: REPORT_ID });
    controller.enqueue({ type: "text-delta", id: REPORT_ID, text: streamedReport(report, call) });
    controller.enqueue({ type: "text-end", id: REPORT_ID });
  }
  // A turn that waits for its client is not over. One that goes on in the same UI message must overwrite "stuck".
  const isShown = (report || call.wasStuck) && call.endsWith !== "open calls" && call.options.mode !== "observe";
  const loopGuard = isShown && { loopGuard: { ...result, report: report && call.run.withoutErrors(report) } };
  const finishReason = result.stopped && part.finishReason === "stop" ? "other" : part.finishReason;
  controller.enqueue({ ...part, ...loopGuard, finishReason });
}
