import { k } from "../k.ts";
import { wordsOf } from "../signature/rewording.ts";
import type { Signal } from "./signal.ts";
import { variationOf } from "./variation.ts";

/** For a call that asks whether something exists, this is the answer. */
const NOT_THERE =
  /\b(?:404|no (?:match|result|record|row|entr)\w*|(?<!command |tool )not found|does not exist|no such (?!tool))|未找到|不存在/i;
const NAMES_SOMETHING = /['`/]|\w[._]\w/;
const ANSWER_CHARS = 200;

export const error: Signal<"error"> = {
  name: "error",
  noticed: {
    en: (tools) => `Calls to ${tools} keep meeting the same failure, however they are changed`,
    zh: (tools) => `无论怎样改动，对 ${tools} 的调用总是遇到同样的错误`,
  },

  call({ signature, replayOf, moved }, { step, memory }) {
    const { failure, body, result } = signature;
    if (failure === undefined || replayOf > 0) return undefined;

    const lastSeen = memory.seen.get(failure) ?? 0;
    if (lastSeen > 0) {
      const weight = lastSeen < memory.lastChangeStep ? k("errorAfterChange", 0.75) : k("error", 0.75);
      if (body.length > ANSWER_CHARS || !NOT_THERE.test(body)) return { weight };
      const earlier = memory.attempts.findLast((tried) => tried.result === result);
      const variation = variationOf(signature, earlier, memory);
      // An answer that names something else than the new target says that the target is not the trouble.
      if (!variation?.target || !variation.whole || NAMES_SOMETHING.test(body)) return { weight };
      return variation.listed ? undefined : { weight: k("notThere", 0.25), remindOnly: true };
    }

    // A new failure counts, more lightly, when it comes straight after another from much the same call.
    const previous = moved ? undefined : memory.attempts.findLast((tried) => tried.step === step - 1 && tried.failed);
    const variation = variationOf(signature, previous, memory);
    if (!variation?.alike || variation.listed) return undefined;
    const said = wordsOf(body.slice(0, ANSWER_CHARS));
    const namesTarget = variation.target?.every((word) => said.includes(word));
    if (namesTarget) return k("names", 0) ? { weight: k("names", 0) } : undefined;
    return { weight: k("failsAgain", 0.5), remindOnly: k("faRO", 0) > 0 };
  },
};
