import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { HistoryEntry } from "@unloop/core";
import { patternsOfCall } from "@unloop/core/adapter";
import { describeCall } from "@unloop/core/display";
import { toEvents } from "./events.ts";
import type { Wording } from "./wording.ts";

/** More would push the findings off the screen. */
const MAX_LINES = 5;

/**
 * One line for each remembered call, the latest first. The history holds only hashes, so a pattern can be put in words
 * only when this session has made a call that gives the same hash. The rest are counted.
 */
export function describePatterns(entries: HistoryEntry[], words: Wording, ctx: ExtensionContext): string[] {
  if (entries.length === 0) return [];
  const callByPattern = callsInWords(ctx.sessionManager.getBranch());
  // A call that fails has two patterns, one for the call and one for its failure.
  const lineByCall = new Map<string, string>();
  let unseen = 0;
  for (const { pattern, count, stoppedAt } of entries.toReversed()) {
    const call = callByPattern.get(pattern);
    if (call === undefined) unseen++;
    else if (!lineByCall.has(call)) lineByCall.set(call, `${call}: ${words.stoppedOn(count, stoppedAt.slice(0, 10))}`);
  }
  const lines = [...lineByCall.values()];
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "…"] : lines;
  return unseen > 0 ? [...shown, words.fromElsewhere(unseen)] : shown;
}

function callsInWords(branch: unknown[]): Map<string, string> {
  const callByPattern = new Map<string, string>();
  for (const event of toEvents(branch)) {
    for (const call of event.type === "step" ? event.calls : []) {
      for (const pattern of patternsOfCall(call)) {
        if (!callByPattern.has(pattern)) callByPattern.set(pattern, describeCall(call));
      }
    }
  }
  return callByPattern;
}
