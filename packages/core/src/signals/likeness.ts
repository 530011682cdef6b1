import type { CallFacts, StepFacts } from "../memory/facts.ts";
import type { CallRecord } from "../memory/memory.ts";
import { textWithRole } from "../signature/arguments.ts";
import { pointsAtPage } from "../signature/call.ts";
import { likeness, SKETCH_SIZE, sketchHas } from "../signature/words.ts";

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
