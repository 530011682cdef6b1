import { type CallSignature, pointsAtPage } from "../signature/call.ts";
import { combine, hashText } from "../signature/hash.ts";

// Keys for what the memory notes beside calls and results. Each has its own number, so that no two meet.

/** A call of this kind has succeeded the first time that it was made. */
export const firstSuccessMark = (kind: number): number => combine(kind, 1);

export const editMark = (editTarget: number): number => combine(editTarget, 2);

/** A result with this gist has given way to a success, with no edit in between. */
export const overcomeMark = (gist: number): number => combine(gist, 3);

/** An id, an address or a path is no longer than this. */
const MAX_TARGET_CHARS = 200;

/** One for each argument that could name a target. */
export function targetMarks(signature: CallSignature): number[] {
  if (pointsAtPage(signature)) return [];
  const targets = signature.args.filter(
    ({ name, text }) => !name.roles.has("action") && text.length <= MAX_TARGET_CHARS && !/\s/.test(text),
  );
  return targets.map(({ text }) => hashText(text, 4));
}
