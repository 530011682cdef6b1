import { type CallSignature, pointsAtPage } from "../signature/call.ts";
import { combine, hashText } from "../signature/hash.ts";

// Keys for what the memory notes beside calls and results. Each has its own number, so that no two meet.

/** A call of this kind has succeeded the first time that it was made. */
export const firstSuccessMark = (kind: number): number => combine(kind, 1);

export const editMark = (editTarget: number): number => combine(editTarget, 2);

/** A result with this gist has given way to a success, with no edit in between. */
export const overcomeMark = (gist: number): number => combine(gist, 3);

/** This call has gone from one success to another, with nothing done in between. */
export const movesMark = (call: number): number => combine(call, 5);

/** Any loop has gone round this many calls twice by the time that it is stopped. */
const SEQUENCE_CALLS = 9;

/** For a call and its result, together with those that led up to it. */
export function sequenceMark(replay: number, before: readonly { replay: number }[]): number {
  return before.slice(1 - SEQUENCE_CALLS).reduce((hash, earlier) => combine(hash, earlier.replay), replay);
}

/** An id, an address or a path is no longer than this. */
const MAX_TARGET_CHARS = 200;

/** For the arguments that could name a target, taken together. */
export function targetMarks(signature: CallSignature): number[] {
  if (pointsAtPage(signature)) return [];
  const targets = signature.args.filter(
    ({ name, text }) => !name.roles.has("action") && text.length <= MAX_TARGET_CHARS && !/\s/.test(text),
  );
  return targets.length === 0 ? [] : [hashText(targets.map(({ text }) => text).join(" "), 4)];
}
