import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** An answer such as "No." or "Not spam." */
const LABEL_WORDS = 3;

/**
 * Reply follows reply with no call between, and neither they nor the automated messages between them say anything new.
 */
export const sameReply: Signal<"stall"> = {
  name: "stall",
  reasons: {
    "same-reply": {
      help: "reply",
      en: {
        label: "replies that say nothing new",
        noticed: () => "Several replies in a row have said nothing new",
      },
      zh: { label: "没有新内容的回复", noticed: () => "连续多次回复都没有新内容" },
    },
  },

  weighStep({ reply, number, last }) {
    const previous = number - 1;
    if (!reply || last.reply !== previous || previous === 0) return undefined;
    // The same answer to a new question, as in labelling one item after another, is work.
    if (last.newMessage === previous) return undefined;
    if (last.newNumber === previous && reply.parts.length <= LABEL_WORDS && reply.parts.length > 0) return undefined;
    if (reply.newParts === 0) return { reason: "same-reply", weight: WEIGHT.likely, sameAsStep: previous };
    // After "Double 7" and "Double 8", a reply that differs only in its number is an answer. After a nudge such as
    // "Continue.", nothing asked for a new number, so it is only a counter.
    const onlyCounts = reply.hasKnownTemplate && last.nudge === previous;
    return onlyCounts ? { reason: "same-reply", weight: WEIGHT.possible, sameAsStep: previous } : undefined;
  },
};
