// A person's "carry on" and a judge's "deliberate" give a loop leave to go on.
import type { Reprieve } from "../events.ts";
import { createLadder, isPastLifting, type Ladder, MAX_STRIKES } from "../ladder/ladder.ts";
import { countOf, type Loop, loopCallOf, patternsIn } from "../ladder/loop.ts";
import type { StepFacts } from "../memory/facts.ts";
import type { Settings } from "../options/settings.ts";
import { excusedAs, type Found, type Weighing } from "../signals/weigh.ts";
import { WEIGHT } from "../signals/weight.ts";
import { hashText } from "../signature/hash.ts";
import type { State } from "../state.ts";

const MAX_ALLOWED = 128;

/** The loop is left alone until a person writes. It is known again by its calls, and by their patterns. */
export function allowLoop(state: State): void {
  const { loops, stop, attempts } = state.ladder;
  const calls = loops.at(-1)?.calls ?? [];
  // A response has no pattern to be known by, and nor has a loop whose calls keep changing.
  const isAboutResponse = stop?.tools.length === 0;
  const repeatsCall = attempts.some(({ count, step }) => count > 1 && step === stop?.step);
  const whole =
    stop && (isAboutResponse || !repeatsCall) ? [hashText(isAboutResponse ? stop.signal : stop.reason)] : [];
  const keys = [...state.allowed, ...patternsIn(calls), ...calls.flatMap(({ call }) => call ?? []), ...whole];
  state.allowed = [...new Set(keys)].slice(-MAX_ALLOWED);
  // The memory stays, so the next replay is still known for one.
  state.ladder = createLadder();
  state.signals = {};
}

/** The loop may climb as far again as it has had to climb for one stop. */
export function allowLoopOnce({ ladder }: State, { stopAt }: Settings): void {
  const loop = stoppedLoop(ladder);
  if (loop) loop.leave = { untilCount: countOf(loop) + stopAt };
  ladder.strikes = 0;
  liftStop(ladder);
}

/** Whether the stop that stands is one to put to a judge. */
export function canLift({ ladder }: State): boolean {
  const loop = stoppedLoop(ladder);
  return ladder.stop?.certainty === "suspected" && loop !== undefined && !isPastLifting(loop);
}

/** A mark comes back from the caller's storage, so it may ask for anything. */
export function reprieve(event: Reprieve, { ladder }: State, { stopAt }: Settings): void {
  const stepsOfWait = 1 + (stopAt - 1) / WEIGHT.waiting;
  if (event.kind === "deliberate") {
    const loop = stoppedLoop(ladder);
    if (loop && isPastLifting(loop)) return;
    if (loop) {
      // A loop that has lasted as long as a wait already may last as long again.
      const lastStep = loop.leave?.lastStep ?? loop.since - 1 + Math.max(stepsOfWait, 2 * (loop.last - loop.since + 1));
      loop.leave = { untilCount: 2 * countOf(loop), lastStep };
    }
  } else {
    ladder.graceSteps = event.steps >= 1 ? Math.floor(Math.min(event.steps, stepsOfWait)) : 1;
  }
  ladder.strikes = Math.min(ladder.strikes, MAX_STRIKES - 1);
  liftStop(ladder);
}

function stoppedLoop({ stop, loops }: Ladder): Loop | undefined {
  return stop && loops.findLast(({ last }) => last >= stop.step);
}

function liftStop(ladder: Ladder): void {
  ladder.stop = undefined;
  ladder.report = undefined;
}

/** A step that a person allowed is no evidence. */
export function withLeave(weighing: Weighing, step: StepFacts, { allowed }: State): Weighing {
  const { evidence } = weighing;
  if (!evidence || allowed.length === 0 || !keysOf(evidence, step).some((key) => allowed.includes(key)))
    return weighing;
  return { outcome: "stale", evidence: excusedAs({ ...evidence, weight: 0 }, evidence) };
}

function keysOf({ signal, reason }: Found, { calls }: StepFacts): number[] {
  const ofCalls = calls.map(({ signature }) => signature.call);
  return [hashText(signal), hashText(reason), ...ofCalls, ...patternsIn(calls.map(loopCallOf))];
}
