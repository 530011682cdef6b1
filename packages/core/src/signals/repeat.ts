import type { CallFacts, StepFacts } from "../memory/facts.ts";
import type { Sighting } from "../memory/recent.ts";
import { type CallSignature, isAcknowledgement } from "../signature/call.ts";
import { MEASURING_VERBS } from "../signature/vocabulary.ts";
import { isMaybeProgress, lastingFailure } from "./repetition.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** The same call gives the same result. */
export const repeat: Signal<"repeat"> = {
  name: "repeat",
  reasons: {
    "same-result": {
      en: {
        label: "the same call, with the same result",
        noticed: (tools) => `Calls to ${tools} keep being repeated and bring nothing new`,
      },
      zh: { label: "同样的调用，同样的结果", noticed: (tools) => `对 ${tools} 的调用不断重复，没有带来新信息` },
    },
    "failed-again": {
      en: {
        label: "a failed call, retried unchanged",
        noticed: (tools) => `Calls to ${tools} keep being repeated and fail in the same way`,
        advice: "Read the error before you retry, and change what it names.",
      },
      zh: {
        label: "原样重试失败的调用",
        noticed: (tools) => `对 ${tools} 的调用不断重复，并以同样的方式失败`,
        advice: "重试之前请先读懂错误信息，并修改它指出的问题。",
      },
    },
  },

  weighCall(call, step) {
    const { signature, rules, replay } = call;
    if (!replay || !rules.compareResults || isStepping(call, replay, step)) return undefined;
    return {
      reason: signature.failure ? "failed-again" : "same-result",
      weight: weightOf(signature, replay, step),
      sameAsStep: replay.step,
      times: replay.times + 1,
      remindOnly: isMaybeProgress(call) || mayBeRoutine(call, replay, step),
      ...(signature.failure && lastingFailure(call, step, replay.step)),
    };
  },
};

/** A debugger's `next` comes back to the same lines while the program moves on. */
function isStepping({ signature, previous }: CallFacts, replay: Sighting, { last }: StepFacts): boolean {
  const hasMovedOn = last.news > replay.step;
  return (
    signature.intent === "advance" && signature.result.isShort && hasMovedOn && previous?.replay !== signature.replay
  );
}

/** A routine that goes well has had no failure in this many calls. */
const SMOOTH_CALLS = 4;

/** However long a routine is, it may be gone through once for each new thing. */
function mayBeRoutine({ signature }: CallFacts, replay: Sighting, { last, recentCalls }: StepFacts): boolean {
  const goesWell = !signature.failure && recentCalls.slice(-SMOOTH_CALLS).every(({ failure }) => failure === 0);
  return goesWell && replay.step < last.news;
}

function weightOf(signature: CallSignature, replay: Sighting, { last }: StepFacts): number {
  const isAfterChange = replay.step < last.change;
  const isMeasurement = !signature.failure && signature.verbs.some((verb) => MEASURING_VERBS.has(verb));
  if (isAfterChange || isMeasurement) return WEIGHT.faint;
  const hasLearnedSince = replay.step < last.news;
  if (signature.failure || !hasLearnedSince) return WEIGHT.certain;
  // A call that says only "ok" is often the fixed part of a routine, such as a click on "more".
  return isAcknowledgement(signature) ? WEIGHT.faint : WEIGHT.possible;
}
