import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { isStatus } from "../signature/call.ts";
import { numbersIn } from "../signature/noise.ts";
import { ID_WITH_NUMBER, TOWARDS_AN_END } from "../signature/vocabulary.ts";
import type { Evidence } from "./signal.ts";
import { STEPS_OF_WAIT } from "./weight.ts";

// Questions that several signals ask about a call, or a failure, that comes again.

/**
 * Only meaning tells a place in a recording from a clock, or credits that a game takes from those that a host counts. So
 * such a repeat gets as long as a wait.
 */
export function isMaybeProgress(call: CallFacts): boolean {
  const { onlyTimeRises, signature, replay, previous } = call;
  const { result } = signature;
  if (signature.failure) return false;
  if (isStatus(signature) && call.unchangedRuns <= CHECKS_PER_STAGE && call.movesByItself()) return true;
  const meterMoves = result.idCount === 0 && previous?.replay === signature.replay && previous.result !== result.exact;
  return (onlyTimeRises || meterMoves) && (replay?.times ?? 0) < STEPS_OF_WAIT;
}

/** A status that has moved by itself may be resting at a stage of its job, or the job may be over. */
const CHECKS_PER_STAGE = 30;

/** With the default ladder, a reminder at the fifth failure and a stop at the fifteenth. */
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

/**
 * One number differs among this call's results, and stays within the range that it has had, as a port does. Several may
 * be the parts of one that advances, such as a date.
 */
export function onlyJitters({ signature }: CallFacts, { recentCalls }: StepFacts): boolean {
  const earlier = recentCalls.filter(({ call }) => call === signature.call);
  const [varying, ...others] = (signature.details.shape?.numbers ?? [])
    .map((now, index) => ({ now, past: earlier.map(({ details }) => details.shape?.numbers[index] ?? Number.NaN) }))
    .filter(({ now, past }) => past.some((number) => number !== now));
  if (!varying || others.length > 0) return false;
  return varying.now >= Math.min(...varying.past) && varying.now <= Math.max(...varying.past);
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
