import type { Entry, Mark } from "@unloop/core/adapter";

// What the plugin leaves in a transcript, so that a resumed session and a scan find the same evidence. Users store it.

/** The name of a row that holds the mark of the response after it. Neither the model nor the screen is shown it. */
export const MARK_ROW = "unloop.mark";

/** Ends a response that was cut. Such a response is no step. */
export const CUT_NOTICE = "[unloop] This response was cut short.";

const VERSION = 1;

/**
 * Claude Code saves the notes itself, so without a budget most marks need no row. `usage` stands alone at a turn's end:
 * it is what was spent since the last mark.
 */
export function markToSave({ reprieve, decision, spent, last, usage }: Mark = {}): object | undefined {
  const facts = Object.entries({ reprieve, decision, spent, last, usage }).filter(([, value]) => value);
  return facts.length > 0 ? { version: VERSION, ...Object.fromEntries(facts) } : undefined;
}

export function readMark(saved: unknown): Entry | undefined {
  const { version, usage, ...mark } = Object(saved);
  if (version !== VERSION) return undefined;
  return usage ? { type: "usage", usage } : { type: "mark", mark };
}
