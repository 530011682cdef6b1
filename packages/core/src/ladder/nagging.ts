import type { StepFacts } from "../memory/facts.ts";
import type { Evidence } from "../signals/signal.ts";
import { combine } from "../signature/hash.ts";
import type { Rung } from "../verdict.ts";
import { certaintyOf, type Loop } from "./loop.ts";

/** A reminder that the model was given. */
export interface Told {
  step: number;
  /** The highest threshold at which it was given. */
  threshold: number;
  /** A hash of the kind of call, and of the gist of the result, that it was about. */
  gist: number;
}

/** After more stale steps in a row than this, the work is no longer going on. */
const MAX_STALE_STEPS = { proven: 3, suspected: 8 };

/** Work that has gone on after a reminder, and keeps bringing something new, is not told the same again. */
export function wouldNag(told: Told | undefined, loop: Loop, rung: Rung, evidence: Evidence, step: StepFacts): boolean {
  // With `compareResults: false`, the caller has asked for a reminder at each streak.
  if (evidence.reason === "same-call") return false;
  const goesOn = evidence.remindOnly || loop.staleSteps <= MAX_STALE_STEPS[certaintyOf(loop)];
  if (!told || step.last.news <= told.step || !goesOn) return false;
  const isSameMatter = step.last.news > loop.since || (told.gist !== 0 && told.gist === gistOf(step));
  return isSameMatter && (rung === "last" || loop.remindedAt <= told.threshold);
}

export function toldAt(loop: Loop, step: StepFacts): Told {
  return { step: step.number, threshold: loop.remindedAt, gist: gistOf(step) };
}

function gistOf({ calls: [call] }: StepFacts): number {
  // The stages of one job are one matter.
  if (call?.movesByItself()) return call.signature.call;
  return call?.signature.result.isShort ? combine(call.signature.kind, call.signature.details.gist) : 0;
}
