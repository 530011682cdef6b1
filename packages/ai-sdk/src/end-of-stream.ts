import type { TextStreamPart, ToolSet } from "ai";
import type { GuardedCall } from "./call.ts";

type Part = TextStreamPart<ToolSet>;

/** Ends a stopped run's stream: with the report where no last step gave a text, and with `loopGuard` on `finish`. */
export function endOfStream(call: GuardedCall): TransformStream<Part, Part> {
  const transformer = {
    transform(part: Part, controller: TransformStreamDefaultController<Part>): void {
      const loopGuard = part.type === "finish" ? call.result() : undefined;
      const text = loopGuard && call.textInstead();
      if (text) {
        const id = "unloop-report";
        controller.enqueue({ type: "text-start", id });
        controller.enqueue({ type: "text-delta", id, text });
        controller.enqueue({ type: "text-end", id });
      }
      controller.enqueue(loopGuard?.stopped ? Object.assign({ loopGuard }, part) : part);
    },
    // Whether the stream ends or fails.
    flush: call.end,
    cancel: call.end,
  };
  return new TransformStream(transformer);
}
