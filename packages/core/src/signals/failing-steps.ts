import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { edgesOf } from "../signature/edges.ts";
import { ABOUT_EXISTENCE, BLOCKS_EVERY_TARGET } from "../signature/vocabulary.ts";
import { isBatchWork, isNextTarget } from "./likeness.ts";
import { onlyJitters, whatCountsUp } from "./repetition.ts";
import type { Signal } from "./signal.ts";

interface FailingSteps {
  /** How many steps in a row have failed. */
  times: number;
  /** How many of those were answers, as in work through a list, which ends by itself. */
  listed: number;
  step: number;
}

/** A diagnosis often goes through several errors, so a shorter stretch is no evidence. */
const MIN_STEPS = 12;
const UNCHECKED_STEPS = 4;
/** With the default ladder, a stop after 45 steps. */
const STEPS_PER_COUNT = 4.5;

/** Every step fails, even if no two fail alike. */
export const failingSteps: Signal<"error", FailingSteps> = {
  name: "error",
  reasons: {
    "every-step-fails": {
      en: {
        label: "every step fails",
        noticed: (tools) => `One step after another has failed, most lately in ${tools}`,
        advice: "Read the errors before you retry, and look for what they have in common.",
      },
      zh: {
        label: "每一步都失败",
        noticed: (tools) => `连续多个步骤都失败了，最近一次是 ${tools}`,
        advice: "重试之前请先读懂这些错误信息，找出它们的共同点。",
      },
    },
  },

  weighStep(step, before) {
    const after = extend(before, step);
    if (!after || after === before || after.times - after.listed < MIN_STEPS) return undefined;
    const atLeast = (after.times - after.listed) / STEPS_PER_COUNT;
    return { reason: "every-step-fails", weight: 0, atLeast, times: after.times, sameAsStep: before?.step };
  },

  nextState: (step, before, outcome) => (outcome === "waiting" ? undefined : extend(before, step)),
};

/** The failure is about one target among many, or holds a figure that moves. */
function isAnswer(call: CallFacts, step: StepFacts): boolean {
  const { body } = call.signature;
  if (call.sameCall)
    return call.hasMoved || (call.onlyNumbersChanged && !whatCountsUp(call) && !onlyJitters(call, step));
  if (isBatchWork(call, step.recentCalls)) return true;
  if (BLOCKS_EVERY_TARGET.test(edgesOf(body))) return false;
  return isNextTarget(call, step) || (call.sameFailure !== undefined && ABOUT_EXISTENCE.test(edgesOf(body)));
}

function extend(before: FailingSteps | undefined, step: StepFacts): FailingSteps | undefined {
  if (step.calls.length === 0) return before;
  if (!step.calls.every(({ signature }) => signature.failure)) return undefined;
  // Looking up a list is costly, and makes no difference to the first few failures.
  const isListed = (before?.times ?? 0) >= UNCHECKED_STEPS && step.calls.every((call) => isAnswer(call, step));
  return { times: (before?.times ?? 0) + 1, listed: (before?.listed ?? 0) + Number(isListed), step: step.number };
}
