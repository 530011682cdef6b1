import type { CallSignature } from "../signature/call.ts";
import { lists } from "../signature/listing.ts";
import { mostlyAlike, swappedWords, wordsOf } from "../signature/rewording.ts";
import { excerptsOf, inputExcerpt, type Tried } from "../state/attempts.ts";
import type { Memory } from "../state/state.ts";

/** How a call differs from an earlier one of the same tool. */
export interface Variation {
  /** The two share most of their words, as far as their excerpts go. */
  alike: boolean;
  /** The excerpts hold all of both. */
  whole: boolean;
  /** Present when it is the same routine on another target: the words of that target. */
  target: string[] | undefined;
  /** The target was named in the prompt or in a recent output, so this is batch work. */
  listed: boolean;
}

export function variationOf(
  signature: CallSignature,
  earlier: Tried | undefined,
  memory: Memory,
): Variation | undefined {
  if (!earlier || excerptsOf(earlier).tool !== signature.tool) return undefined;
  const inputs = [excerptsOf(earlier).input, inputExcerpt(signature)];
  const [before, after] = inputs.map(wordsOf) as [string[], string[]];
  const target = swappedWords(before, after);
  const sources = memory.listings.filter((listing) => listing.result !== signature.result);
  return {
    alike: mostlyAlike(before, after),
    whole: !inputs.some((input) => input.endsWith("…")),
    target,
    listed: target !== undefined && sources.some((listing) => lists(listing, target)),
  };
}
