import type { Signal } from "./signal.ts";

const BLAME =
  /\b(?:sorry|apolog\w+|forgive me|my (?:own )?(?:fault|mistake|bad|error|failure)|ashamed|embarrass\w+|disgrace|i(?: am|'m| was| have been) (?:\w+ ){0,2}(?:wrong|useless|hopeless|worthless|unworthy|incompetent|stupid|fool|idiot|failure|mistaken|terrible|confused)|i(?: have|'ve)? (?:failed|ruin\w*|messed|let (?:\w+ )?down|should have|keep (?:making|getting|failing)))\b|抱歉|对不起|道歉|我的(?:错|失误)|我(?:又|真|太)?(?:搞|弄)?(?:错|砸|笨|没用)|惭愧|原谅/i;
const CORRECTION =
  /^\W*(?:(?:but|oh|no|hmm),? )?(?:wait|actually|no[,.]|hold on|scratch that|on second thought|correction|i mean|let me (?:re\w+|start over|try again|correct)|that(?:'s| is) (?:not right|wrong))|^(?:等等|不对|其实|重新|让我再)/i;

/** This many empty apologies, with little between them, are bloat. A correction counts as half of one. */
const SENTENCES = 8;
/** A longer sentence has something to say besides its apology. */
const MAX_BLAME_WORDS = 20;
/** This many new words make up for one apology. */
const SUBSTANCE_WORDS = 8;

export const bloat: Signal<"bloat"> = {
  name: "bloat",
  noticed: {
    en: () => "The response kept correcting or blaming itself without adding anything",
    zh: () => "回复不断自我纠正或自责，却没有补充任何新内容",
  },

  text: {
    cuts: false,
    score(score, { text, layout, words, newWords }, wantsRepetition) {
      if (text.trim() === "") return score;
      if (layout !== "prose" || words === 0 || wantsRepetition) return score - 1 / SENTENCES;
      if (words <= MAX_BLAME_WORDS && BLAME.test(text)) return score + 1 / SENTENCES;
      if (newWords <= 1 && CORRECTION.test(text)) return score + 0.5 / SENTENCES;
      return score - Math.min(1, (newWords + 1) / SUBSTANCE_WORDS) / SENTENCES;
    },
  },
};
