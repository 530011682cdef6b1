import type { StepFacts } from "../memory/facts.ts";
import { allArguments, hashCall } from "../signature/arguments.ts";
import type { Signal } from "./signal.ts";

export interface Streak {
  /** Absent in a streak from a version 1 snapshot, which hashed calls in another way. */
  call?: number;
  /** How often it has been made in a row. */
  times: number;
  /** The step at which it was last made. */
  step: number;
}

/** For `compareResults: false`: identical calls in a row, whatever they return. */
export const streak: Signal<"repeat", Streak> = {
  name: "repeat",
  reasons: {
    "same-call": {
      en: { label: "the same call, again and again", noticed: (tools) => `The same call to ${tools} keeps being made` },
      zh: { label: "反复发出同一调用", noticed: (tools) => `对 ${tools} 的同一个调用不断重复` },
    },
  },

  weighStep(step, before) {
    const after = extend(before, step);
    if (!after || after.times < 2 || step.calls.length === 0) return undefined;
    const sameAsStep = after.times > step.calls.length ? before?.step : undefined;
    return { reason: "same-call", weight: 1, atLeast: after.times, outlastsNews: true, times: after.times, sameAsStep };
  },

  nextState: (step, before) => extend(before, step),
};

function extend(before: Streak | undefined, step: StepFacts): Streak | undefined {
  let latest = before;
  for (const { signature, rules, sameCall } of step.calls) {
    if (rules.compareResults) {
      latest = undefined;
      continue;
    }
    // Here even an explanation tells two calls apart, unless the caller has said which arguments matter.
    const { tool, input } = signature.source;
    const call = rules.ignoreArguments ? signature.call : hashCall(tool, allArguments(input));
    const goesOn = latest?.call === undefined ? latest?.step === sameCall?.step : latest.call === call;
    latest = { call, times: latest && goesOn ? latest.times + 1 : 1, step: step.number };
  }
  return latest;
}
