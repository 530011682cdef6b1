import { type Deferred, defer, resolve } from "../memory/deferred.ts";
import type { CallFacts } from "../memory/facts.ts";
import { patternsOf } from "../memory/version-1/patterns.ts";
import { sizeOf } from "../signature/call.ts";
import type { Certainty, Finding } from "../verdict.ts";

/**
 * Stale steps that go back to one another. Evidence is summed for each loop, so that none is charged with another's.
 */
export interface Loop {
  /** The step at which it began. */
  since: number;
  /** Its latest step. */
  last: number;
  /** Deliberate waits are counted apart from other steps. */
  isWait: boolean;
  /** Its count, less one. */
  score: number;
  /** Its steps since the run last brought anything new. */
  staleSteps: number;
  /** The highest threshold at which the model was reminded, and that the loop has not since fallen back from. */
  remindedAt: number;
  reminders: number;
  /** Its latest distinct calls. */
  calls: LoopCall[];
  /** Why its latest step was stale. */
  why: Why;
  /** The latest step that held proof. */
  provenAt?: number | undefined;
  leave?: Leave | undefined;
}

/** A stop was lifted. Until the next one, the loop gets no reminder. */
export interface Leave {
  /** The count at which it is stopped again. */
  untilCount: number;
  /** The step at which it is stopped for good, however often a judge has lifted its stop. */
  lastStep?: number | undefined;
}

export interface LoopCall {
  /** The call, whatever it returned. Absent in older snapshots. */
  call?: number;
  replay: number;
  /** What a history, or a person's "carry on", knows it by. */
  patterns: Deferred<number[]>;
}

export type Why = Pick<Finding, "signal" | "reason" | "times">;

export interface StaleStep {
  step: number;
  sameAsStep: number;
  isWait: boolean;
  isProof: boolean;
  calls: LoopCall[];
  why: Why;
}

const MAX_LOOPS = 3;
const RECENT_STEPS = 16;
/** Enough for a long cycle, and few enough for a small snapshot. */
const MAX_CALLS = 40;
const MAX_CALLS_OF_EARLIER_LOOP = 8;

/**
 * Adds a stale step to the loops, and returns the one that it is in. The step spans the time back to the step that it
 * repeats, and loops whose spans touch are one loop.
 */
export function joinLoop(loops: Loop[], { step, sameAsStep, isWait, isProof, calls, why }: StaleStep): Loop {
  const touched = loops.filter((loop) => loop.isWait === isWait && loop.last >= sameAsStep);
  const sumOf = (field: "score" | "staleSteps"): number => touched.reduce((sum, loop) => sum + loop[field], 0);
  const highest = (field: "remindedAt" | "reminders"): number => Math.max(0, ...touched.map((loop) => loop[field]));
  // Going back to something from long ago does not make everything since then part of the loop.
  const start = step - sameAsStep <= RECENT_STEPS ? sameAsStep : step;
  const earlierCalls = touched.flatMap((loop) => loop.calls);
  const addedCalls = calls.filter(({ replay }) => !earlierCalls.some((known) => known.replay === replay));
  const joined: Loop = {
    since: touched.length > 0 ? Math.min(...touched.map((loop) => loop.since)) : start,
    last: step,
    isWait,
    score: sumOf("score"),
    staleSteps: sumOf("staleSteps"),
    remindedAt: highest("remindedAt"),
    reminders: highest("reminders"),
    calls: [...earlierCalls, ...addedCalls].slice(-MAX_CALLS),
    why,
    provenAt: isProof ? step : touched.at(-1)?.provenAt,
    leave: touched.findLast(({ leave }) => leave)?.leave,
  };
  const others = loops.filter((loop) => !touched.includes(loop)).slice(1 - MAX_LOOPS);
  for (const loop of others) loop.calls = loop.calls.slice(-MAX_CALLS_OF_EARLIER_LOOP);
  loops.splice(0, loops.length, ...others, joined);
  return joined;
}

/** A round of a cycle holds other steps besides its failure, so the proof need not be in the latest one. */
const STEPS_PER_PROOF = 4;

export function certaintyOf({ provenAt, last }: Loop): Certainty {
  return provenAt !== undefined && last - provenAt < STEPS_PER_PROOF ? "proven" : "suspected";
}

export function countOf({ score }: Loop): number {
  return Math.floor(1 + score);
}

export function loopCallOf({ signature, rules }: CallFacts): LoopCall {
  const { call, replay, source } = signature;
  return { call, replay, patterns: defer(sizeOf(signature), () => patternsOf(source, rules.ignoreArguments)) };
}

export function patternsIn(calls: readonly LoopCall[] = []): number[] {
  return [...new Set(calls.flatMap(({ patterns }) => resolve(patterns)))];
}
