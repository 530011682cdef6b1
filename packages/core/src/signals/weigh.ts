import type { CallFacts, Outcome, StepFacts } from "../memory/facts.ts";
import { isAcknowledgement, isChange } from "../signature/call.ts";
import type { Evidence, Excuse, Excused, Signal } from "./signal.ts";

/** Evidence, and where it came from. */
export interface Found extends Evidence {
  signal: string;
  /** The signal's place in the list. */
  rank: number;
  /** An excuse has replaced what the signal found. */
  excused?: boolean | undefined;
}

export interface Weighing {
  outcome: Outcome;
  /** Present when the step is stale or a wait, and for an excused step. */
  evidence?: Found | undefined;
}

/** Each signal's own state, by its name. */
export type SignalStates = Readonly<Record<string, unknown>>;

/** Asks every signal about a step, and weighs their answers. Changes nothing. */
export function weighStep(
  step: StepFacts,
  signals: readonly Signal[],
  excuses: readonly Excuse[],
  states: SignalStates,
): Weighing {
  const byCall = step.calls.map((call) => {
    const found = ask(signals, (signal) => signal.weighCall?.(call, step, signal.nextState && states[signal.name]));
    return excuse(strongest(found), call, step, excuses);
  });
  const ofCalls = freshest(byCall);
  const ofStep = ask(signals, (signal) => signal.weighStep?.(step, states[signal.name]));
  const isExcused = byCall.some((found) => found?.excused);
  const evidence = isExcused ? ofCalls : strongest(ofCalls ? [ofCalls, ...ofStep] : ofStep);
  if (!evidence) return { outcome: progressOf(step) };
  if (!evidence.excused) {
    const isProof = evidence.isProof || failsAgain(step);
    const hidesEffect = step.calls.length > 0 && step.calls.every(({ signature }) => isAcknowledgement(signature));
    return { outcome: "stale", evidence: { ...evidence, isProof, hidesEffect } };
  }
  return { outcome: evidence.weight > 0 ? "waiting" : "unknown", evidence };
}

/** A first retry that comes later than this is a second pass over a list. */
const STEPS_TO_RETRY = 4;

/** A call fails as it did before, and the run has achieved nothing since. */
function failsAgain({ calls, last, number }: StepFacts): boolean {
  return calls.some(({ signature, replay }) => {
    if (!signature.failure || !replay || replay.step < last.news) return false;
    return replay.times > 1 || number - replay.step <= STEPS_TO_RETRY;
  });
}

export function nextStates(
  step: StepFacts,
  signals: readonly Signal[],
  states: SignalStates,
  outcome: Outcome,
): SignalStates {
  const next = { ...states };
  for (const signal of signals) {
    if (signal.nextState) next[signal.name] = signal.nextState(step, states[signal.name], outcome);
  }
  return next;
}

function ask(signals: readonly Signal[], weigh: (signal: Signal) => Evidence | undefined): Found[] {
  const found: Found[] = [];
  for (let rank = 0; rank < signals.length; rank++) {
    const signal = signals[rank] as Signal;
    const evidence = weigh(signal);
    if (evidence) found.push({ signal: signal.name, rank, ...evidence });
  }
  return found;
}

/**
 * The heaviest evidence, or the higher ranked of two that weigh the same, with the highest floor that any of them sets.
 */
function strongest(found: Found[]): Found | undefined {
  if (found.length < 2) return found[0];
  const heaviest = found.toSorted((first, second) => first.weight - second.weight || first.rank - second.rank).at(-1);
  const highestFloor = found.toSorted((first, second) => (first.atLeast ?? 0) - (second.atLeast ?? 0)).at(-1);
  if (!heaviest || !highestFloor?.atLeast) return heaviest;
  // Only a floor can take doubtful evidence as far as a stop, so the floor then gives the reason.
  if (heaviest.remindOnly) return { ...highestFloor, weight: heaviest.weight, remindOnly: true };
  return { ...heaviest, atLeast: highestFloor.atLeast, outlastsNews: highestFloor.outlastsNews };
}

/** A step is only as stale as its freshest call. */
function freshest(byCall: (Found | undefined)[]): Found | undefined {
  let lightest: Found | undefined;
  for (const found of byCall) {
    if (!found) return undefined;
    if (!lightest || found.weight < lightest.weight) lightest = found;
  }
  return lightest;
}

function excuse(
  found: Found | undefined,
  call: CallFacts,
  step: StepFacts,
  excuses: readonly Excuse[],
): Found | undefined {
  if (!found) return undefined;
  for (const { weighCall } of excuses) {
    const excused = weighCall(call, step);
    if (excused) return excusedAs(excused, found);
  }
  return found;
}

/** The evidence with another reason and weight, and with nothing else that could raise the count. */
export function excusedAs({ reason, weight, remindOnly }: Excused, found: Found): Found {
  const { signal, rank, sameAsStep, times } = found;
  return { signal, rank, reason, weight, remindOnly, sameAsStep, times, excused: true };
}

/** What a step brought in which no signal found anything. */
function progressOf({ event, calls, last, number }: StepFacts): Outcome {
  if (event.calls.length === 0) {
    // The reply that closes a turn of calls says nothing about whether they got anywhere.
    const closesTurn = last.call > 0 && last.call === number - 1;
    return closesTurn || !event.text?.trim() ? "unknown" : "output";
  }
  const fresh = calls.filter(({ replay, signature }) => !replay && signature.intent !== "think");
  if (fresh.length === 0) return "unknown";
  return fresh.some(({ signature, sameCall }) => isChange(signature) && !sameCall) ? "change" : "output";
}
