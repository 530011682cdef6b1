import type { AgentEvent } from "@unloop/core";
import { asText, type Entry } from "./entry.ts";
import type { SavedEvent, SavedRequest } from "./format.ts";

/** An adapter's translation. It copes with malformed entries, so they need not be of its host's types. */
type Translation = (
  saved: never[],
  hooks: { onReminder(): void; onStep(saved: unknown): void; onStop(saved: unknown): void },
) => Iterable<AgentEvent>;

/** Runs an adapter's own translation, and adds to each step what `describe` finds in the entry it came from. */
export function throughAdapter<Saved = Entry>(
  translate: Translation,
  entries: Saved[],
  describe?: (saved: Saved) => SavedRequest,
): SavedEvent[] {
  const events: SavedEvent[] = [];
  let source: unknown;
  const hooks = {
    onReminder: () => events.push({ type: "reminder" }),
    onStep: (saved: unknown) => (source = saved),
    onStop: (saved: unknown) => events.push({ type: "stop", words: JSON.stringify(saved) }),
  };
  for (const event of translate(entries as never[], hooks)) {
    if (event.type === "step") {
      for (const call of event.calls) call.tool = asText(call.tool) ?? "";
      events.push({ ...describe?.(source as Saved), ...event });
    } else if (event.type === "usage") events.push({ type: "usage", ...event.usage });
    else events.push(event);
  }
  return events;
}
