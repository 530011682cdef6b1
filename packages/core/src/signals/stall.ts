import { hashText } from "../signature/hash.ts";
import { wordsOf } from "../signature/rewording.ts";
import { scan } from "../signature/scan.ts";
import type { Signal } from "./signal.ts";
import { isBatchWork, isShort, variationWithSameResult } from "./variation.ts";
import { WEIGHT } from "./weight.ts";

/** Shorter outputs ("ok", an exit code) are shared by unrelated calls, so they prove nothing. Several lines need half. */
const SUBSTANTIAL_OUTPUT_CHARS = 200;
/** A shorter reply is compared word by word, so that rephrasing does not make it new. */
const SHORT_REPLY_CHARS = 400;

export const stall: Signal<"stall"> = {
  name: "stall",
  noticed: {
    en: () => "Several steps in a row have brought nothing new",
    zh: () => "连续多个步骤没有带来新信息",
  },

  call({ signature, replayOf, moved, hasNewLine }, { memory }) {
    const { body, result, edit } = signature;
    if (replayOf > 0 || moved || hasNewLine || edit || signature.failure !== undefined) return undefined;
    const isLong = body.length >= SUBSTANTIAL_OUTPUT_CHARS;
    if ((memory.seen.get(result) ?? 0) <= memory.compactedStep) return isLong ? { weight: WEIGHT.faint } : undefined;

    const isSubstantial = isLong || (body.length > SUBSTANTIAL_OUTPUT_CHARS / 2 && body.includes("\n"));
    if (!isSubstantial && !isShort(signature)) return undefined;
    const variation = variationWithSameResult(signature, memory);
    if (isSubstantial) {
      if (isBatchWork(variation, signature, memory)) return undefined;
      // On another target, this may still be batch work, whose list the guard has not seen.
      return { weight: WEIGHT.possible, remindOnly: variation?.target !== undefined };
    }
    // Silence is shared by so many calls that only a respelling counts.
    const isReworded = variation?.whole && !variation.target && (body ? variation.alike : variation.sameWords);
    return isReworded ? { weight: WEIGHT.possible } : undefined;
  },

  step({ event }, { step, memory }) {
    if (event.calls.length > 0) return undefined;
    const reply = event.text?.trim() || (event.reasoning ?? "");
    const parts =
      reply.length > SHORT_REPLY_CHARS ? scan(reply).lines : wordsOf(reply).map((word) => hashText(word, 1));
    const fresh = parts.filter((part) => !memory.lines.see(part)).length;
    const followsReply = step - 1 > memory.lastCallStep && memory.lastReplyStep === step - 1;
    memory.lastReplyStep = step;
    return followsReply && fresh === 0 ? { weight: WEIGHT.likely } : undefined;
  },
};
