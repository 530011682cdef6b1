import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { overcomes } from "../memory/remember.ts";
import type { Settings } from "../options/settings.ts";
import { isAlike, isNextTarget } from "../signals/likeness.ts";
import type { Evidence } from "../signals/signal.ts";
import type { Weighing } from "../signals/weigh.ts";
import { STEPS_OF_WAIT } from "../signals/weight.ts";
import { excerpt } from "../wording/excerpt.ts";
import { recordAttempts } from "./attempts.ts";
import { type Climb, climb, descend, forgiveSlips, type Ladder } from "./ladder.ts";
import { certaintyOf, joinLoop, type Loop, loopCallOf, type Why } from "./loop.ts";
import { toldAt, wouldNag } from "./nagging.ts";
import { rungsFor } from "./rungs.ts";
import type { Cause } from "./verdict.ts";

/** The share of each loop's score that is left after a step that brought something new. */
const LEFT_AFTER = {
  output: 0.85,
  /** A call that was made before gives another result, as when a check moves. */
  movedResult: 0.75,
  change: 0.65,
};

/** Moves the ladder by one weighed step, and returns the cause of a verdict if a new rung is reached. */
export function moveLadder(
  ladder: Ladder,
  step: StepFacts,
  { outcome, evidence }: Weighing,
  settings: Settings,
): Cause | undefined {
  const isEscalated = ladder.graceSteps > 0;
  if (isEscalated) ladder.graceSteps--;
  if (outcome === "output" || outcome === "change") {
    const kind = outcome === "output" && step.calls.some((call) => call.sameCall) ? "movedResult" : outcome;
    // A model that was called in and got somewhere leaves the run a clear ladder.
    descend(ladder, isEscalated ? 0 : LEFT_AFTER[kind], settings.thresholds);
  }
  // The next target needs room for retries of its own.
  for (const loop of ladder.loops)
    if (loop.provenAt && step.calls.some((call) => skipsFailedTarget(call, step)))
      forgiveSlips(loop, settings.thresholds[0]);
  if (!evidence) {
    endOvercomeLoops(ladder, step);
    return undefined;
  }

  const { signal, reason, times, sameAsStep = step.number - 1 } = evidence;
  if (evidence.excused && evidence.weight === 0) {
    // It adds nothing, but the step that repeats it still belongs to the same loop.
    const isReplay = step.calls.every(({ replay }) => replay);
    for (const loop of ladder.loops) if (isReplay && loop.last >= sameAsStep) loop.last = step.number;
    return undefined;
  }
  const why = { signal, reason, times } as Why;
  const loop = joinLoop(ladder.loops, {
    step: step.number,
    sameAsStep,
    isWait: outcome === "waiting",
    isProof: evidence.isProof === true,
    calls: step.calls.map(loopCallOf),
    why,
  });
  recordAttempts(ladder.attempts, step.calls, step.number);
  if (step.reply) ladder.lastSaid = excerpt(step.event.text ?? "");

  const calls = step.calls.map(({ signature }) => signature.source);
  if (evidence.remindOnly && step.calls.every((call) => isNextTarget(call, step)))
    forgiveSlips(loop, settings.thresholds.at(-1));
  const reached = climb(loop, evidence, rungsFor(calls, evidence.urgent === true, settings));
  if (!reached || ladder.graceSteps > 0) return undefined;
  if (reached.rung === "stop") {
    if (isInNewOrder(loop, evidence, step)) return undefined;
  } else {
    if (wouldNag(ladder.told?.[reason], loop, reached.rung, evidence, step)) return undefined;
    ladder.told = { ...ladder.told, [reason]: toldAt(loop, step) };
  }
  return causeOf(loop, reached, ladder);
}

/** The agent has given up on a target that kept failing, and goes on with its batch. */
function skipsFailedTarget(call: CallFacts, step: StepFacts): boolean {
  const latest = step.recentCalls.findLast(({ kind }) => kind === call.signature.kind);
  if (call.sameCall || !latest?.failure) return false;
  return isNextTarget(call, step) || !isAlike(call, latest);
}

/** Known keys in a new order are typing, and known readings in a new order are a gauge that moves. */
function isInNewOrder(loop: Loop, { hidesEffect }: Evidence, { calls: [call, ...others] }: StepFacts): boolean {
  if (!call?.replay || !call.isNewSequence || others.length > 0 || call.signature.failure) return false;
  const hasOtherResults = loop.calls.filter((known) => known.call === call.signature.call).length > 1;
  const mayGoOn = loop.calls.length > 2 && !loop.provenAt && !loop.isWait && loop.staleSteps < STEPS_OF_WAIT;
  return mayGoOn && (hidesEffect || hasOtherResults);
}

/** A call that was made until it got through, or until its job moved on, was no loop. */
function endOvercomeLoops(ladder: Ladder, { calls }: StepFacts): void {
  for (const { signature } of calls.filter(overcomes)) {
    ladder.loops = ladder.loops.filter(
      (loop) => loop.calls.length === 0 || loop.calls.some(({ call }) => call !== signature.call),
    );
  }
}

export function causeOf(loop: Loop, reached: Climb, ladder: Ladder): Cause {
  const { why, since, last } = loop;
  const isAboutCalls = ladder.attempts.some((tried) => tried.step === last);
  const attempts = isAboutCalls ? ladder.attempts.filter((tried) => tried.step >= since) : [];
  return { ...reached, ...why, certainty: certaintyOf(loop), step: last, sinceStep: since, attempts };
}
