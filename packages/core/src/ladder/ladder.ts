import type { Evidence } from "../signals/signal.ts";
import { WEIGHT } from "../signals/weight.ts";
import type { Finding, Rung, StuckReport } from "../verdict.ts";
import type { Tried } from "./attempts.ts";
import { certaintyOf, type Leave, type Loop } from "./loop.ts";
import type { Told } from "./nagging.ts";

/** How far the run has climbed since a person last wrote. Plain JSON. */
export interface Ladder {
  /** Oldest first. */
  loops: Loop[];
  /** The calls of the latest stale steps, for a report. */
  attempts: Tried[];
  /** Responses that went wrong since the last progress. */
  strikes: number;
  firstStrikeStep: number;
  /** An excerpt of the last reply or runaway text, for a report. */
  lastSaid: string;
  /** The steps that another model still has to get the run out of its loop. */
  graceSteps: number;
  /** The latest reminder for each reason. */
  told?: Record<string, Told> | undefined;
  /** The stop that nobody has answered yet. */
  stop?: Finding | undefined;
  report?: StuckReport | undefined;
}

export function createLadder(): Ladder {
  return { loops: [], attempts: [], strikes: 0, firstStrikeStep: 0, lastSaid: "", graceSteps: 0 };
}

/** The counts at which something happens. */
export interface Rungs {
  thresholds: readonly number[];
  stopAt: number;
}

export interface Climb {
  rung: Exclude<Rung, "clear">;
  count: number;
}

/** The third response that goes wrong with no progress in between is a stop. */
export const MAX_STRIKES = 3;
/** This many stale steps in a row earn the first reminder, however little each weighs. */
const STALL_STEPS = 5;
/** Evidence that may be innocent is first reminded this much later. */
const BENEFIT_OF_DOUBT = 0.5;
/** After this many reminders, such evidence counts in full. */
const IGNORED_REMINDERS = 2;
/** The share of the way to a stop that a suspected loop can have come before the run's latest new step. */
const CARRIED_SHARE = 0.4;
const FORGOTTEN_SCORE = 0.1;

/** Adds a step's evidence to its loop, and returns the rung that the loop has newly reached, if any. */
export function climb(loop: Loop, evidence: Evidence, { thresholds, stopAt }: Rungs): Climb | undefined {
  if (loop.leave) return climbOnLeave(loop, loop.leave, evidence, thresholds);
  const count = raise(loop, evidence, { thresholds, stopAt });
  const wasWarned = loop.remindedAt > 0 || thresholds.length === 0;
  if (count >= stopAt && wasWarned) return { rung: "stop", count: Math.floor(count) };

  const reached = thresholds.findLast((threshold) => threshold <= count);
  if (reached === undefined || reached <= loop.remindedAt) return undefined;
  const isInDoubt = loop.remindedAt === 0 && evidence.weight < WEIGHT.certain && loop.staleSteps < STALL_STEPS;
  if (isInDoubt && reached === thresholds[0] && count < reached + BENEFIT_OF_DOUBT) return undefined;
  loop.remindedAt = reached;
  loop.reminders++;
  return { rung: rungAt(reached, thresholds), count: Math.floor(count) };
}

function climbOnLeave(loop: Loop, leave: Leave, evidence: Evidence, thresholds: readonly number[]): Climb | undefined {
  const count = raise(loop, evidence, { thresholds, stopAt: leave.untilCount });
  const isOver = count >= leave.untilCount || isPastLifting(loop);
  return isOver && !evidence.remindOnly ? { rung: "stop", count: Math.floor(count) } : undefined;
}

export function isPastLifting({ leave, last }: Loop): boolean {
  return leave?.lastStep !== undefined && last >= leave.lastStep;
}

/** Returns the loop's new count. */
function raise(loop: Loop, evidence: Evidence, { thresholds, stopAt }: Rungs): number {
  const { weight, atLeast = 0, remindOnly } = evidence;
  if (!loop.isWait) loop.staleSteps++;
  const ignoresReminders = loop.reminders >= IGNORED_REMINDERS && !loop.isWait && !remindOnly && weight > 0;
  const added = ignoresReminders ? Math.max(WEIGHT.certain, weight) : weight;
  const ceiling = remindOnly ? Math.min(thresholds.at(-1) ?? 1, stopAt - 1) : Number.POSITIVE_INFINITY;
  const stalled = loop.staleSteps >= STALL_STEPS ? Math.min(thresholds[0] ?? stopAt, 3) : 0;
  const summed = Math.max(Math.min(1 + loop.score + added, ceiling), atLeast, stalled);
  // A routine repeats much of itself for each new item. So only a stretch with nothing new leads to a stop.
  const mayBeRoutine =
    !loop.isWait && certaintyOf(loop) === "suspected" && !evidence.outlastsNews && weight <= WEIGHT.certain;
  const carried = evidence.hidesEffect && !loop.provenAt && !atLeast ? 1 : Math.max(1, CARRIED_SHARE * stopAt);
  const count = mayBeRoutine ? Math.min(summed, carried + loop.staleSteps) : summed;
  // What is carried forward has a limit. Otherwise one slip, long after a flood of calls, would be a stop.
  loop.score = Math.max(loop.score, Math.min(count, stopAt) - 1);
  return count;
}

/**
 * Lowers every loop's score to a share of what it was. A reset would let a loop hide behind one new step in each round.
 */
export function descend(ladder: Ladder, share: number, thresholds: readonly number[]): void {
  for (const loop of ladder.loops) {
    loop.score *= share;
    loop.staleSteps = 0;
    // A rung is left only once the count is a whole step below it, so a run that hovers there is not nagged.
    const held = thresholds.findLast((threshold) => threshold < loop.score + 2) ?? 0;
    loop.remindedAt = Math.min(loop.remindedAt, held);
    if (loop.remindedAt === 0) loop.reminders = 0;
  }
  ladder.loops = ladder.loops.filter((loop) => loop.score >= FORGOTTEN_SCORE);
  ladder.strikes = 0;
  ladder.stop = undefined;
  ladder.report = undefined;
}

/** A batch has gone on to its next target, so a slip on an earlier one is over. Otherwise slips would add up to a stop. */
export function forgiveSlips(loop: Loop, highestCount: number = 1): void {
  loop.score = Math.min(loop.score, highestCount - 1);
  loop.provenAt = undefined;
}

/** Counts a response that went wrong. */
export function strike(ladder: Ladder, step: number, canStop: boolean): Climb {
  const count = ++ladder.strikes;
  if (count === 1) ladder.firstStrikeStep = step;
  if (count >= MAX_STRIKES) return { rung: canStop ? "stop" : "last", count };
  return { rung: count === 1 ? "first" : "middle", count };
}

export function rungOf({ stop, loops, strikes }: Ladder, thresholds: readonly number[]): Rung {
  if (stop) return "stop";
  const remindedAt = Math.max(0, ...loops.map((loop) => loop.remindedAt));
  if (remindedAt > 0) return rungAt(remindedAt, thresholds);
  return strikes > 0 ? "first" : "clear";
}

function rungAt(threshold: number, thresholds: readonly number[]): "first" | "middle" | "last" {
  if (threshold <= (thresholds[0] ?? threshold)) return "first";
  return threshold === thresholds.at(-1) ? "last" : "middle";
}
