import { k } from "../k.ts";
import { hashText } from "../signature/hash.ts";
import { wordsOf } from "../signature/rewording.ts";
import { scan } from "../signature/scan.ts";
import type { Signal } from "./signal.ts";
import { variationOf } from "./variation.ts";

/** Shorter outputs ("ok", an exit code) are shared by unrelated calls, so they prove nothing. */
const SUBSTANTIAL_OUTPUT_CHARS = 200;
const SHORT_REPLY_CHARS = 400;

export const stall: Signal<"stall"> = {
  name: "stall",
  noticed: {
    en: () => "Several steps in a row have brought nothing that was not already known",
    zh: () => "连续多个步骤都没有带来任何新信息",
  },

  call({ signature, replayOf, moved, hasNewLine }, { memory }) {
    const { body, result, edit } = signature;
    if (replayOf > 0 || moved || hasNewLine || edit || body === "" || signature.failure !== undefined) return undefined;
    const substantial =
      body.length >= k("substantial", SUBSTANTIAL_OUTPUT_CHARS) ||
      (body.length > k("multi", 100) && body.includes("\n"));
    if ((memory.seen.get(result) ?? 0) <= memory.compactedStep) {
      return body.length >= SUBSTANTIAL_OUTPUT_CHARS ? { weight: k("noNewLine", 0.25) } : undefined;
    }
    const earlier = memory.attempts.findLast((tried) => tried.result === result);
    const variation = variationOf(signature, earlier, memory);
    if (variation?.listed) return undefined;
    if (substantial)
      return {
        weight: variation?.target
          ? k("sameRoutine", 0.5)
          : variation?.alike
            ? k("sameAlike", 0.5)
            : k("sameOutput", 0.5),
        remindOnly: k("srRO", 0) > 0 && variation?.target !== undefined,
      };
    return variation?.alike && variation.whole && !variation.target ? { weight: k("reworded", 0.5) } : undefined;
  },

  step({ event }, { step, memory }) {
    if (event.calls.length > 0) return undefined;
    const reply = event.text?.trim() || (event.reasoning ?? "");
    const parts =
      reply.length > SHORT_REPLY_CHARS ? scan(reply).lines : wordsOf(reply).map((word) => hashText(word, 1));
    const fresh = parts.filter((part) => !memory.lines.see(part)).length;
    const followsReply = step - 1 > memory.lastCallStep && memory.lastReplyStep === step - 1;
    memory.lastReplyStep = step;
    return followsReply && fresh === 0 ? { weight: 0.75 } : undefined;
  },
};
