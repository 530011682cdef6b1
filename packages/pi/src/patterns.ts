import type { HistoryEntry } from "@unloop/core";
import { describeCall, patternsOfCall } from "@unloop/core/display";
import { list } from "./display.ts";
import type { Session } from "./session.ts";

/** More would push the findings off the screen. */
const MAX_LINES = 5;

/**
 * One line for each remembered call, the latest first. The history holds only hashes, so a pattern can be put in words
 * only when this session has made a call that gives the same hash. The rest are counted.
 */
export function describePatterns(heading: string, entries: HistoryEntry[], { branch, words }: Session): string {
  const calls = entries.length > 0 ? branch.steps().flatMap((step) => step.calls) : [];
  const callByPattern = new Map(calls.flatMap((call) => patternsOfCall(call).map((pattern) => [pattern, call])));
  // A call that fails has two patterns, one for the call and one for its failure.
  const lineByCall = new Map<string, string>();
  for (const { pattern, count, stoppedAt } of entries.toReversed()) {
    const call = callByPattern.get(pattern);
    const name = call && describeCall(call);
    if (name && !lineByCall.has(name))
      lineByCall.set(name, `${name}: ${words.stoppedOn(count, stoppedAt.slice(0, 10))}`);
  }
  const lines = [...lineByCall.values()];
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "…"] : lines;
  const unseen = entries.filter(({ pattern }) => !callByPattern.has(pattern)).length;
  return list(heading, unseen > 0 ? [...shown, words.fromElsewhere(unseen)] : shown);
}
