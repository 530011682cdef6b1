import { k } from "../k.ts";
import { isReworded, isSameRoutine, wordsOf } from "../signature/rewording.ts";
import { excerptsOf, inputExcerpt } from "../state/attempts.ts";
import type { Signal } from "./signal.ts";

export const error: Signal<"error"> = {
  name: "error",
  noticed: {
    en: (tools) => `Calls to ${tools} keep meeting the same failure, however they are changed`,
    zh: (tools) => `无论怎样改动，对 ${tools} 的调用总是遇到同样的错误`,
  },

  call({ signature, replayOf, moved }, { step, memory }) {
    const { failure, tool } = signature;
    if (failure === undefined || replayOf > 0) return undefined;
    const lastSeen = memory.seen.get(failure);
    if (lastSeen !== undefined && lastSeen > memory.compactedStep) {
      return { weight: lastSeen < memory.lastChangeStep ? k("errorAfterChange", 0.75) : k("error", 0.75) };
    }
    if (moved) return undefined;
    const previous = memory.attempts.find((tried) => tried.step === step - 1 && tried.failed);
    if (!previous || excerptsOf(previous).tool !== tool) return undefined;
    const before = wordsOf(excerptsOf(previous).input);
    const after = wordsOf(inputExcerpt(signature));
    if (isReworded(before, after)) return { weight: k("failsAgain", 0.5) };
    if (k("failsRoutine", 0) && isSameRoutine(before, after)) return { weight: k("failsRoutine", 0) };
    return k("failsAny", 0) ? { weight: k("failsAny", 0) } : undefined;
  },
};
