import type { CallFacts, StepFacts } from "../memory/facts.ts";
import type { CallRecord } from "../memory/memory.ts";
import { textWithRole } from "../signature/arguments.ts";
import { pointsAtPage } from "../signature/call.ts";
import { numbersIn } from "../signature/noise.ts";
import { ID_WITH_NUMBER, TOWARDS_AN_END } from "../signature/vocabulary.ts";
import { likeness, SKETCH_SIZE, sketchHas } from "../signature/words.ts";
import type { Evidence } from "./signal.ts";
import { STEPS_OF_WAIT } from "./weight.ts";

// Questions that several signals ask about how a call differs from recent ones.

const ALIKE_SHARE = 0.6;

/** Two calls of one tool are alike when they share most of their words. */
export function isAlike({ signature }: CallFacts, record: CallRecord, share: number = ALIKE_SHARE): boolean {
  return record.tool === signature.tool && likeness(record.details.wordSketch, signature.details.wordSketch) >= share;
}

/** The recent calls of the same tool that gave this call's result. */
export function callsWithSameResult({ signature }: CallFacts, step: StepFacts): CallRecord[] {
  return step.recentCalls.filter(({ tool, result }) => tool === signature.tool && result === signature.result.exact);
}

/**
 * The words of a short call that none of the earlier calls had. In batch work, these name the next target. A long
 * call is no routine on a target, and has none.
 */
export function newTarget({ signature }: CallFacts, earlier: readonly CallRecord[]): string[] {
  if (signature.details.wordSketch.length >= SKETCH_SIZE || earlier.length === 0) return [];
  if (pointsAtPage(signature)) return [];
  return signature.details.words.filter(
    (word) => !earlier.some((record) => sketchHas(record.details.wordSketch, word)),
  );
}

/** The call goes on to a target that the prompt or a recent result named. Work through a list ends by itself. */
export function isBatchWork(call: CallFacts, earlier: readonly CallRecord[]): boolean {
  const target = newTarget(call, earlier.slice(-1));
  return target.length > 0 && call.isListed(target);
}

/** A short call has this many new words at most in a target, such as a path or an address. */
const WORDS_PER_TARGET = 6;

/** The call does to a new target what the latest call of its kind did to another, whether or not a list was seen. */
export function isNextTarget(call: CallFacts, { recentCalls }: StepFacts): boolean {
  const { args, kind } = call.signature;
  const latest = recentCalls.findLast((record) => record.kind === kind);
  if (!latest || call.sameCall) return false;
  if (call.hasNewArgument) return true;
  const target = newTarget(call, [latest]);
  if (target.length === 0) return false;
  const holdsTarget = (token: string): boolean => target.every((word) => token.includes(word));
  const tokens = textWithRole(args, "command")?.toLowerCase().split(/\s/) ?? [];
  const isInOneToken = tokens.some((token) => !token.startsWith("-") && holdsTarget(token));
  return isInOneToken && target.length <= WORDS_PER_TARGET;
}

/**
 * Only meaning tells a place in a recording from a clock, or credits that a game takes from those that a host counts. So
 * such a repeat gets as long as a wait.
 */
export function isMaybeProgress({ onlyTimeRises, signature, replay, previous }: CallFacts): boolean {
  const { result } = signature;
  const meterMoves = result.idCount === 0 && previous?.replay === signature.replay && previous.result !== result.exact;
  return (onlyTimeRises || meterMoves) && !signature.failure && (replay?.times ?? 0) < STEPS_OF_WAIT;
}

const MIN_FAILURES = 3;
const COUNT_PER_FAILURE = 0.65;

/** New steps lower the count, so a failure that outlasts them, with no edit in between, counts by how often it came. */
export function lastingFailure(call: CallFacts, step: StepFacts, since: number): Partial<Evidence> | undefined {
  const { last, recentCalls } = step;
  if (call.unchangedRuns < MIN_FAILURES || since >= last.news || since < (last.edit ?? 0)) return undefined;
  // Other kinds of call may be mending what this one checks.
  const between = recentCalls.filter((record) => record.step > since);
  const outlastsNews = call.replay && between.every(({ kind }) => kind === call.signature.kind);
  return { atLeast: 1 + COUNT_PER_FAILURE * (call.unchangedRuns - 1), outlastsNews };
}

/** A serial number skips no more than this while others use the same service. A cursor takes larger strides. */
const MAX_SKIPPED_IDS = 40;

/**
 * What has changed since the call was last made, if that is only an id or a count that rises by one with no end in sight.
 * A measurement moves in other ways.
 */
export function whatCountsUp({ signature: { body, details }, previous }: CallFacts): "id" | "counter" | undefined {
  if (TOWARDS_AN_END.test(body)) return undefined;
  const inIds = (body.match(ID_WITH_NUMBER) ?? []).flatMap(numbersIn);
  let kind: "id" | "counter" = "id";
  for (const [index, number] of (details.shape?.numbers ?? []).entries()) {
    const stride = number - (previous?.details.shape?.numbers[index] ?? number);
    if (stride === 0 || (inIds.includes(number) && (stride <= MAX_SKIPPED_IDS || stride % 10 !== 0))) continue;
    if (stride !== 1) return undefined;
    kind = "counter";
  }
  return kind;
}
