import type { AgentEvent } from "@unloop/core";
import { type TranslationHooks, toEvents as translate } from "@unloop/core/adapter";
import { readEntry, type SavedMessage } from "./read-entry.ts";

/**
 * Translates the entries of one branch of a Pi session, oldest first. Each assistant message is one step, except a
 * failed request, a response that was cut and an abort before any output, which give `retry`. Entries that it cannot
 * read are passed over.
 */
export function* toEvents(entries: Iterable<unknown>, hooks?: TranslationHooks<SavedMessage>): Generator<AgentEvent> {
  let latest: SavedMessage | undefined;
  const read: typeof readEntry = (entry, index, branch) => {
    latest = Object(entry).message;
    return readEntry(entry, index, branch);
  };
  const onStep = (entry: unknown): void => hooks?.onStep?.(Object(entry).message);
  for (const event of translate(entries, read, { onReminder: () => hooks?.onReminder?.(), onStep })) {
    // A stop is saved on the response that it kept from coming.
    if (event.type === "retry" && latest && Object(latest.loopGuard).stopped) hooks?.onStop?.(latest);
    yield event;
  }
}
