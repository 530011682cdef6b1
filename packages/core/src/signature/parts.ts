import { withRole } from "./arguments.ts";
import type { CallSignature } from "./call.ts";
import { hashText } from "./hash.ts";

/** A shorter result, such as "Saved a.txt", is made of known parts whenever it comes. */
const MIN_CHARS = 120;
const MAX_CHARS = 50_000;
/** A result with more new lines than an echo takes is plainly new. */
const MAX_ECHO_LINES = 2;
const MAX_PARTS = 200;
/** The end of a line or of a JSON string, and the number of a hit in a list. */
const BETWEEN_PARTS = /(?:\n|\\n|^) ?(?:\d{1,3}[.)] )?|"/;
const ECHO = /[^"\\[\],]{1,200}/g;
const MAX_ECHOES = 20;
const PART_SEED = 5;

/**
 * A hash of each line and each JSON value of a result, without what it quotes from its call. There are none for a
 * result that is plainly new, which most are.
 */
export function partsToCompare(signature: CallSignature, isRepeated: boolean, newLines: number): number[] | undefined {
  const { args, failure, editTarget } = signature;
  const { lines, text } = signature.result;
  const asksOrPoints = withRole(args, "query") ?? withRole(args, "element");
  const mayOnlyEcho = asksOrPoints && newLines <= MAX_ECHO_LINES && newLines < lines.length;
  const isWorthReading = text.length >= MIN_CHARS && text.length <= MAX_CHARS && (isRepeated || mayOnlyEcho);
  if (failure || editTarget !== 0 || !isWorthReading) return undefined;
  const echoes = args.flatMap((argument) => argument.text.slice(0, 400).match(ECHO) ?? []).slice(0, MAX_ECHOES);
  const unechoed = (part: string): string => echoes.reduce((rest, echo) => rest.replace(echo, ""), part);
  const parts = text.split(BETWEEN_PARTS, MAX_PARTS + 1);
  return parts.length > MAX_PARTS ? undefined : parts.map((part) => hashText(unechoed(part), PART_SEED));
}
