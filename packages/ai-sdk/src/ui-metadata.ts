import type { LoopGuardResult } from "@unloop/core";

/**
 * A `messageMetadata` callback that adds `loopGuard` to a stopped run's message, beside what `own` returns. The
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
