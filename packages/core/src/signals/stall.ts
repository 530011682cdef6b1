import { k } from "../k.ts";
import { hashText } from "../signature/hash.ts";
import { isReworded, wordsOf } from "../signature/rewording.ts";
import { scan } from "../signature/scan.ts";
import { excerptsOf, inputExcerpt } from "../state/attempts.ts";
import type { Signal } from "./signal.ts";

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
    const { body, result, edit, tool } = signature;
    if (replayOf > 0 || moved || hasNewLine || edit || body === "") return undefined;
    const sameResult = (memory.seen.get(result) ?? 0) > memory.compactedStep;
    if (
      sameResult &&
      (body.length >= k("substantial", SUBSTANTIAL_OUTPUT_CHARS) ||
        (body.length > k("multi", 100) && body.includes("\n")))
    )
      return { weight: k("sameOutput", 0.5) };
    if (sameResult) {
      const earlier = memory.attempts.findLast((tried) => tried.result === result);
      if (!earlier || excerptsOf(earlier).tool !== tool) return undefined;
      const input = inputExcerpt(signature);
      if (input.endsWith("…") || !isReworded(wordsOf(excerptsOf(earlier).input), wordsOf(input))) return undefined;
      return { weight: k("reworded", 0.5) };
    }
    return body.length >= SUBSTANTIAL_OUTPUT_CHARS ? { weight: k("noNewLine", 0.25) } : undefined;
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
