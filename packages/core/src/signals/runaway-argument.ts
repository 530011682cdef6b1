import type { Signal } from "./signal.ts";

/** A shorter argument cannot hold enough repeated sentences. */
const MIN_ARGUMENT_CHARS = 1000;
/** Text that has run away does so until the call ends. */
const TAIL_CHARS = 4000;
const PIECE_CHARS = 60;
const MIN_REPEATED_SENTENCES = 30;
const MAX_DISTINCT_SENTENCES = 5;
const SENTENCE_END = /\\n|\n|(?<=[.!?] )|(?<=[。！？])/;
/** Four words in a row, or eight characters of a script without spaces. Rows of data and most code have neither. */
const PROSE = /(?:\p{L}{1,20},? ){3}\p{L}|\p{Lo}{8}/u;
/** As with a response, the third call that runs away is a stop. */
const RUNAWAY_WEIGHT = 3;

/** The model went round in circles inside an argument, where no stream is watched. */
export const runawayArgument: Signal<"runaway"> = {
  name: "runaway",
  reasons: {
    "runaway-argument": {
      help: "text",
      en: {
        label: "text that ran away inside a call",
        noticed: (tools) => `The text inside a call to ${tools} went round in circles`,
        advice: "Check what that call wrote, and write it again without the repetition.",
      },
      zh: {
        label: "调用参数中的文字不断重复",
        noticed: (tools) => `对 ${tools} 的调用中，文字不断重复同样的内容`,
        advice: "请检查这次调用写入的内容，去掉重复后重新写入。",
      },
    },
  },

  weighStep({ calls, repetitionsAskedFor, recentCalls }) {
    if (repetitionsAskedFor > 0) return undefined;
    const ranAway = calls.some(({ signature }) => signature.args.some(({ text }) => goesRound(text)));
    return ranAway
      ? { reason: "runaway-argument", weight: RUNAWAY_WEIGHT, isProof: true, sameAsStep: recentCalls.at(-1)?.step }
      : undefined;
  },
};

function goesRound(text: string): boolean {
  if (text.length < MIN_ARGUMENT_CHARS) return false;
  const tail = text.slice(-TAIL_CHARS);
  // If the text goes round, any piece from shortly before its end has also come earlier.
  const pieceStart = tail.length - MIN_ARGUMENT_CHARS / 2;
  if (tail.indexOf(tail.slice(pieceStart, pieceStart + PIECE_CHARS)) === pieceStart) return false;
  const sentences = tail.split(SENTENCE_END).filter((sentence) => sentence.trim() !== "");
  const last = sentences.slice(-MIN_REPEATED_SENTENCES - MAX_DISTINCT_SENTENCES, -MAX_DISTINCT_SENTENCES);
  const distinct = [...new Set(last)];
  return (
    last.length === MIN_REPEATED_SENTENCES &&
    distinct.length <= MAX_DISTINCT_SENTENCES &&
    distinct.every((sentence) => PROSE.test(sentence))
  );
}
