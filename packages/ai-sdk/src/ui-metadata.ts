import type { LoopGuardResult } from "@unloop/core";
import type { streamText, TextStreamPart, ToolSet, UIMessageChunk } from "ai";

/**
 * A `messageMetadata` callback that adds `loopGuard` to the message of a stuck or stopped run, beside what `own` returns. The
 * result's methods do so by themselves. `ai` 7's standalone `toUIMessageStream` and its agent helpers need this, as
 * they take metadata from nowhere else.
 */
export function loopGuardMetadata<Event extends { part: object }, Metadata = { loopGuard?: LoopGuardResult }>(
  own?: (event: Event) => Metadata | undefined,
): (event: Event) => Metadata | undefined {
  return (event) => {
    const metadata = own?.(event);
    // Metadata that is no object has no room for another key.
    if (!("loopGuard" in event.part) || typeof (metadata ?? {}) !== "object") return metadata;
    return { ...metadata, loopGuard: event.part.loopGuard } as Metadata;
  };
}

type ToUIMessageStream = ReturnType<typeof streamText>["toUIMessageStream"];
type MetadataEvent = { part: TextStreamPart<ToolSet> };

/**
 * Adds `loopGuard` to the message of a stuck or stopped run. The report arrives here without the tools' errors, and gets them back
 * if this stream showed every one. Whether it does depends on its options and on the SDK's release, so it is watched.
 */
export function withGuardMetadata(toStream: ToUIMessageStream, result: () => LoopGuardResult): ToUIMessageStream {
  return (options) => {
    /** The messages of the tools' errors, and what the browser was given for them, both in order. */
    const thrown: string[] = [];
    const shown: string[] = [];

    const messageMetadata = loopGuardMetadata((event: MetadataEvent) => {
      const { part } = event;
      if (part.type === "tool-error") thrown.push(String(Object(part.error).message ?? part.error));
      return options?.messageMetadata?.(event);
    });

    function restoreErrors<Chunk extends UIMessageChunk>(chunk: Chunk): Chunk {
      if (chunk.type === "tool-output-error") shown.push(chunk.errorText);
      if (chunk.type !== "finish" || !Object(chunk.messageMetadata).loopGuard) return chunk;
      const showedAll = thrown.length > 0 && thrown.every((message, index) => shown[index]?.endsWith(message));
      return showedAll
        ? { ...chunk, messageMetadata: { ...Object(chunk.messageMetadata), loopGuard: result() } }
        : chunk;
    }

    const stream = toStream({ ...options, messageMetadata });
    return stream.pipeThrough(
      new TransformStream({ transform: (chunk, controller) => controller.enqueue(restoreErrors(chunk)) }),
    ) as typeof stream;
  };
}
