import { SELF_BLAME, SELF_CORRECTION } from "../signature/message-vocabulary.ts";
import { MAX_SENTENCE_CHARS } from "../text/prose.ts";
import type { Signal } from "./signal.ts";

const OPENS_WITH_CORRECTION = new RegExp(`^\\W{0,4}?(?:(?:but|oh|no|hmm),? )?(?:${SELF_CORRECTION.source})`, "i");
const BLAME_OR_CORRECTION = new RegExp(`${SELF_BLAME.source}|${SELF_CORRECTION.source}`, "gi");

/** This many empty apologies, with little between them, are bloat. A correction counts as half of one. */
const SENTENCES = 8;
/** A longer sentence has something to say besides its apology. */
const MAX_BLAME_WORDS = 20;
/** This many new words make up for one apology. */
const SUBSTANCE_WORDS = 8;

/** The response is one apology or correction after another. */
export const bloat: Signal<"bloat"> = {
  name: "bloat",
  reasons: {
    "self-criticism": {
      help: "text",
      en: {
        label: "a response full of apologies or corrections",
        noticed: () => "The response kept correcting or blaming itself without adding anything",
      },
      zh: { label: "充满道歉或自我纠正的回复", noticed: () => "回复不断自我纠正或自责，没有带来新信息" },
    },
  },

  text: {
    reason: "self-criticism",
    cuts: false,
    suspects,
    score(score, { text, layout, words, newWords, hasNewName }, wantsRepetition) {
      const isProse = layout === "prose" && words > 0 && !wantsRepetition;
      if (isProse && words <= MAX_BLAME_WORDS && SELF_BLAME.test(text)) return score + 1 / SENTENCES;
      if (isProse && newWords <= 1 && !hasNewName && OPENS_WITH_CORRECTION.test(text)) return score + 0.5 / SENTENCES;
      const substance = isProse ? Math.min(1, (newWords + 1) / SUBSTANCE_WORDS) : Number(text.trim() !== "");
      return score - Math.max(substance, text.length / MAX_SENTENCE_CHARS) / SENTENCES;
    },
  },
};

/**
 * Works out the highest that the score could be: as if each such phrase filled a whole sentence, and all other text
 * were empty.
 */
function suspects(text: string): boolean {
  let sentences = 0;
  let phrases = 0;
  let previousEnd = 0;
  for (const match of text.matchAll(BLAME_OR_CORRECTION)) {
    const end = match.index + match[0].length;
    sentences = Math.max(0, sentences + 1 - (end - previousEnd) / MAX_SENTENCE_CHARS) + 1;
    previousEnd = end;
    if (++phrases >= SENTENCES && sentences >= SENTENCES - 1) return true;
  }
  return false;
}
