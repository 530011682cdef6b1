import type { StepFacts } from "../memory/facts.ts";
import { isEdit } from "../signature/call.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** The same round of steps comes again. The state is how many steps in a row have been replays. */
export const cycle: Signal<"cycle", number> = {
  name: "cycle",
  reasons: {
    "same-round": {
      en: {
        label: "the same round of steps",
        noticed: (tools) => `The same steps (${tools}) keep coming round with the same results`,
      },
      zh: { label: "同样的步骤不断循环", noticed: (tools) => `同样的步骤（${tools}）不断循环，没有带来新信息` },
    },
  },

  weighStep(step, replaysBefore = 0) {
    const sameAsStep = replayedStep(step);
    if (sameAsStep === undefined || sameAsStep === step.recentCalls.at(-1)?.step) return undefined;
    const replays = replaysBefore + 1;
    // Until a whole round has come again, this may be a routine that is rerun on something new.
    if (replays < step.number - sameAsStep) return undefined;
    return { reason: "same-round", weight: WEIGHT.certain, atLeast: 1 + replays, sameAsStep };
  },

  nextState(step, replaysBefore = 0, outcome) {
    if (step.calls.length === 0) return replaysBefore;
    return outcome === "stale" && replayedStep(step) !== undefined ? replaysBefore + 1 : undefined;
  },
};

/**
 * The earliest step that this one replays, if all its calls are replays. Edits that come round may be a comparison, or
 * an oscillation.
 */
function replayedStep({ calls }: StepFacts): number | undefined {
  if (calls.length === 0 || calls.some(({ replay, signature }) => !replay || isEdit(signature))) return undefined;
  return calls.reduce((earliest, { replay }) => Math.min(earliest, replay?.step ?? earliest), Number.POSITIVE_INFINITY);
}
