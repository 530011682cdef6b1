import type { CallFacts } from "../memory/facts.ts";
import type { CallRecord } from "../memory/memory.ts";
import { edgesOf } from "../signature/edges.ts";
import { NEGATIVE_ANSWER } from "../signature/vocabulary.ts";
import { likeness, SKETCH_SIZE, sketchHas, wordsOf } from "../signature/words.ts";
import { callsWithSameResult } from "./likeness.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** A longer argument is a script, and no question. */
const QUESTION_CHARS = 300;

/** The same question, asked in other words, gets the same answer. */
export const reworded: Signal<"stall"> = {
  name: "stall",
  reasons: {
    reworded: {
      en: {
        label: "the same question in other words",
        noticed: (tools) => `Calls to ${tools} keep being reworded, and get the same answer`,
        advice: "Other words are unlikely to change it.",
      },
      zh: {
        label: "换个说法问同一个问题",
        noticed: (tools) => `对 ${tools} 的调用不断换说法，得到的却是同样的回答`,
        advice: "再换说法也很难改变结果。",
      },
    },
  },

  weighCall(call, step) {
    const { edit, intent, details, tool, args } = call.signature;
    const mayAsk =
      (intent === "look" || intent === "unknown") && !edit && args.every(({ text }) => text.length <= QUESTION_CHARS);
    if (
      call.sameCall ||
      !mayAsk ||
      !(call.sameResult || quotesQuestion(call)) ||
      details.wordSketch.length >= SKETCH_SIZE
    )
      return undefined;
    const answeredAlike = call.sameResult
      ? callsWithSameResult(call, step)
      : step.recentCalls.filter((record) => record.tool === tool && record.details.gist === details.gist);
    const earlier = answeredAlike.filter((record) => record.step > step.last.compaction);
    const latest = earlier.at(-1);
    if (!latest || !(respells(call, earlier) || paraphrases(call, earlier))) return undefined;
    // Going through the combinations of a few words looks the same, for a while.
    const remindOnly = call.signature.result.isShort && (call.sameResult?.times ?? 0) < MAX_COMBINATIONS;
    return { reason: "reworded", weight: WEIGHT.possible, sameAsStep: latest.step, remindOnly };
  },
};

/** A grid of searches, such as each colour with each garment, is seldom larger. */
const MAX_COMBINATIONS = 60;

/** As in `No results for "night ferry"`. */
function quotesQuestion({ signature: { result, body, args } }: CallFacts): boolean {
  return (
    result.isShort && args.some(({ text }) => text.includes(" ") && body.includes(text)) && NEGATIVE_ANSWER.test(body)
  );
}

/** The same words, in another order or with other signs between them. Numbers in another order are another place. */
function respells({ signature }: CallFacts, earlier: CallRecord[]): boolean {
  const hasSameWords = earlier.some(
    (record) => likeness(record.details.wordSketch, signature.details.wordSketch) === 1,
  );
  return hasSameWords && signature.details.words.length > 0 && !signature.details.words.some(isNumber);
}

/** Batch work keeps its routine and takes new words for each target. A paraphrase keeps using the same few words. */
function paraphrases({ signature: { args, body, details, intent } }: CallFacts, earlier: CallRecord[]): boolean {
  // Silence is shared by too many calls, and a tool with an unknown name may be doing things.
  if (body === "" || (intent !== "look" && !NEGATIVE_ANSWER.test(edgesOf(body)))) return false;
  const timesUsed = (word: string): number =>
    earlier.filter((record) => sketchHas(record.details.wordSketch, word)).length;
  const varying = [...new Set(details.words)].filter((word) => timesUsed(word) < earlier.length);
  const reused = varying.filter((word) => timesUsed(word) > 0);
  // Where several arguments vary, the agent is going through their combinations.
  const isOnePhrase = args.some(({ text }) => {
    const words = wordsOf(edgesOf(text));
    return words.length > 1 && varying.every((word) => words.includes(word));
  });
  return isOnePhrase && !varying.some(isNumber) && 2 * reused.length >= varying.length;
}

function isNumber(word: string): boolean {
  return /^\d/.test(word);
}
