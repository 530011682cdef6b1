import { k } from "../k.ts";
import type { Signal } from "./signal.ts";

/** Worn-out prose is cut after this many words. */
const PROSE_WORDS = 150;
/** Text without words, such as bare punctuation, is cut after this many characters seen twice before. */
const WORDLESS_CHARS = 2000;
/** Grids, fixtures and boilerplate repeat by nature, so only a far longer stretch is a runaway. */
const DATA_CHARS = 20_000;

export const runaway: Signal<"runaway"> = {
  name: "runaway",
  noticed: {
    en: () => "The response went round in circles, saying the same things again",
    zh: () => "回复在原地打转，反复说着同样的内容",
  },

  text: {
    cuts: true,
    score(score, { text, layout, seen, words, newWords, newTriples, wornTriples }, wantsRepetition) {
      if (layout === "data" || wantsRepetition || words === 0) {
        const budget = layout === "data" || wantsRepetition ? DATA_CHARS : WORDLESS_CHARS;
        if (seen === 0) return score - text.length / k("newData", 500);
        return seen === 2 ? score + text.length / budget : score;
      }
      const worn = seen === 2 ? words : layout === "item" && seen === 0 ? 0 : wornTriples;
      const fresh = seen > 0 ? 0 : k("newTriple", 2) * newTriples + k("newWord", 30) * newWords;
      return score + (worn - fresh) / k("proseWords", PROSE_WORDS);
    },
  },
};
