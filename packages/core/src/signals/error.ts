import type { CallFacts, StepFacts } from "../memory/facts.ts";
import type { Sighting } from "../memory/recent.ts";
import { withRole } from "../signature/arguments.ts";
import { edgesOf } from "../signature/edges.ts";
import { ABOUT_EXISTENCE, BLOCKS_EVERY_TARGET, CUT_OFF } from "../signature/vocabulary.ts";
import { likeness, wordsOf } from "../signature/words.ts";
import { callsWithSameResult, isAlike, isBatchWork, isNextTarget, newTarget } from "./likeness.ts";
import { lastingFailure, onlyJitters, whatCountsUp } from "./repetition.ts";
import type { Evidence, Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** An answer, or the part of an error that names its cause, is no longer than this. */
const ANSWER_CHARS = 200;

/** Different calls meet the same failure, or much the same. */
export const error: Signal<"error"> = {
  name: "error",
  reasons: {
    "same-failure": {
      en: {
        label: "the same failure from different calls",
        noticed: (tools) => `Calls to ${tools} keep meeting the same failure`,
        advice: "Read the error before you retry, and change what it names.",
      },
      zh: {
        label: "不同的调用遇到同样的错误",
        noticed: (tools) => `对 ${tools} 的调用不断遇到同样的错误`,
        advice: "重试之前请先读懂错误信息，并修改它指出的问题。",
      },
    },
    "failing-variations": {
      en: {
        label: "variations of one call that all fail",
        noticed: (tools) => `Variations of a call to ${tools} keep failing`,
        advice: "Read the errors before you retry, and look for what they have in common.",
      },
      zh: {
        label: "同一调用的各种变体都失败",
        noticed: (tools) => `对 ${tools} 的调用换了写法仍然不断失败`,
        advice: "重试之前请先读懂这些错误信息，找出它们的共同点。",
      },
    },
    "cut-off": {
      en: {
        label: "a long call that keeps being cut off",
        noticed: (tools) => `Calls to ${tools} keep being cut off before their arguments end`,
        advice: "Write the file in several smaller pieces.",
      },
      zh: {
        label: "过长的调用不断被截断",
        noticed: (tools) => `对 ${tools} 的调用在参数结束之前就不断被截断`,
        advice: "请把文件分成几个较小的部分来写。",
      },
    },
  },

  weighCall(call, step) {
    const { signature, replay, sameFailure } = call;
    if (!signature.failure) return undefined;
    if (sameFailure && isCutOff(call)) {
      return {
        reason: "cut-off",
        weight: WEIGHT.certain,
        isProof: true,
        sameAsStep: sameFailure.step,
        times: sameFailure.times + 1,
      };
    }
    if (replay || call.hasMoved) return undefined;
    if (sameFailure) return knownFailure(call, step, sameFailure);
    return call.sameCall ? variedFailure(call, step, call.sameCall) : newFailure(call, step);
  },
};

/** A shorter call cannot have met the model's output limit. */
const LONG_ARGUMENT_CHARS = 300;

function isCutOff({ signature: { body, args } }: CallFacts): boolean {
  return CUT_OFF.test(body.slice(0, ANSWER_CHARS)) && args.some(({ text }) => text.length > LONG_ARGUMENT_CHARS);
}

/** The share of their words that two short failures have in common when one word has changed. */
const SAME_BUT_A_WORD = 0.6;

/** The same call with another failure is getting somewhere, as when fewer tests fail, unless only a detail has changed. */
function variedFailure(call: CallFacts, step: StepFacts, sameCall: Sighting): Evidence | undefined {
  const { previous, onlyNumbersChanged, signature } = call;
  const evidence = { reason: "failed-again", weight: WEIGHT.possible, sameAsStep: sameCall.step };
  if (onlyNumbersChanged) {
    if (sameCall.step < step.last.news) return undefined;
    if (whatCountsUp(call)) return evidence;
    return onlyJitters(call, step) ? { ...evidence, weight: WEIGHT.likely, remindOnly: true } : undefined;
  }
  const isRetry = previous?.step === step.number - 1 && previous.failure !== 0 && signature.result.isShort;
  const isMuchTheSame =
    isRetry && likeness(previous.details.resultSketch, signature.details.resultSketch) >= SAME_BUT_A_WORD;
  return isMuchTheSame ? { ...evidence, remindOnly: true } : undefined;
}

/** This many answers that a thing is missing, or is there already, are what any list of things may bring. */
const FEW_ANSWERS = 4;

function knownFailure(call: CallFacts, step: StepFacts, seen: Sighting): Evidence | undefined {
  const { body } = call.signature;
  const weight = seen.step < step.last.change ? WEIGHT.faint : WEIGHT.likely;
  const reason = (call.sameCall?.step ?? 0) >= seen.step ? "failed-again" : "same-failure";
  const evidence = { reason, weight, sameAsStep: seen.step, times: seen.times + 1 };
  const earlier = callsWithSameResult(call, step);
  const hasNewTarget = body.length <= ANSWER_CHARS && newTarget(call, earlier).length > 0;
  const isListed = hasNewTarget && isBatchWork(call, earlier);
  if (hasNewTarget && ABOUT_EXISTENCE.test(body)) {
    return isListed || seen.times < FEW_ANSWERS ? undefined : { ...evidence, weight: WEIGHT.faint, remindOnly: true };
  }
  const isOnNextTarget = isNextTarget(call, step) || (hasNewTarget && namesThing(call));
  if (isListed || (isOnNextTarget && mayBeAboutTarget(body))) return { ...evidence, remindOnly: true };
  return isOnNextTarget ? evidence : { ...evidence, ...lastingFailure(call, step, seen.step) };
}

/** An expired token would stop any target, and so would a crash, which is long and is no service's answer. */
function mayBeAboutTarget(failure: string): boolean {
  const edges = edgesOf(failure);
  const isLong = failure.length > ANSWER_CHARS || failure.includes("\n");
  const isCrash = isLong && !/^\s*[{<]/.test(edges) && !ABOUT_EXISTENCE.test(edges);
  return !isCrash && !BLOCKS_EVERY_TARGET.test(edges);
}

/** A name of two or three words is a target too, unless it is what the agent searches for or runs. */
function namesThing({ signature: { args } }: CallFacts): boolean {
  return (
    !withRole(args, "query") && !withRole(args, "command") && args.every(({ text }) => text.split(" ", 4).length < 4)
  );
}

/** How many steps back a similar failure is looked for. */
const RECENT_STEPS = 12;
/** The share of their words that makes two failures similar, leaving out the words that they quote from their calls. */
const SIMILAR_FAILURE = 0.8;
/** The share of its words that makes a call a new try at the one that has just failed. */
const NEW_TRY = 0.4;

function newFailure(call: CallFacts, step: StepFacts): Evidence | undefined {
  const { tool, details, body } = call.signature;
  const failures = step.recentCalls.filter(
    (record) => record.failure !== 0 && record.tool === tool && step.number - record.step <= RECENT_STEPS,
  );
  const similar = failures.findLast(
    (record) => likeness(record.details.resultSketch, details.resultSketch) >= SIMILAR_FAILURE,
  );
  const earlier =
    similar ?? failures.findLast((record) => record.step === step.number - 1 && isAlike(call, record, NEW_TRY));
  if (!earlier || isBatchWork(call, [earlier])) return undefined;

  const evidence = { reason: "failing-variations", sameAsStep: earlier.step };
  // "There is no file a", then "there is no file b": each is an answer about its own target.
  const target = newTarget(call, [earlier]);
  const said = body.length <= ANSWER_CHARS ? wordsOf(body) : [];
  if (target.length > 0 && target.every((word) => said.includes(word))) {
    return { ...evidence, weight: WEIGHT.faint, remindOnly: true };
  }
  // Failures that keep changing may be honest trial and error.
  return { ...evidence, weight: WEIGHT.possible, remindOnly: !similar || isNextTarget(call, step) };
}
