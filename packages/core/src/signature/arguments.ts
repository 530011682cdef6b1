import { flatten, isObject, read } from "./flatten.ts";
import { combine, hashText, SEED } from "./hash.ts";

/** Arguments that say what to run or look for. */
const ACTION = /^(?:command|cmd|script|code|query|sql|pattern)$/;
/** Arguments that only say why. */
const EXPLANATION = /^(?:explanation|intent|justification|purpose|rationale|reason|reasoning|why)$/;
/** Beside an action these are for display. Elsewhere they may be the payload, as in `create_issue`. */
const LABEL = /^(?:description|label|title|summary|note|comment|thought|timeout\w*)$/;
const LEADING_COMMENTS = /^(?:\s*# [^\n]*\n){1,20}/;

/** The arguments that tell two calls apart, by name. */
export function meaningfulArguments(input: unknown, ignored: readonly string[] = []): [string, unknown][] {
  if (!isObject(input) || Object.getPrototypeOf(input) !== Object.prototype) return input == null ? [] : [["", input]];
  const names = Object.keys(input);
  const isCosmetic = (name: string): boolean =>
    names.length > 1 && (EXPLANATION.test(name) || (LABEL.test(name) && names.some((other) => ACTION.test(other))));
  const kept: [string, unknown][] = [];
  for (const name of names) {
    const value = read(input, name);
    if (value === undefined || ignored.includes(name) || isCosmetic(name)) continue;
    kept.push([name, name === "command" && typeof value === "string" ? bareCommand(value) : value]);
  }
  return kept;
}

function bareCommand(command: string): string {
  return command.replace(LEADING_COMMENTS, "").trim();
}

export function hashValue(value: unknown): number {
  return typeof value === "string" ? hashText(value) : hashText(flatten(value), ~SEED);
}

/** A sum, so the order of the arguments changes nothing. */
export function hashCall(tool: string, entries: [string, unknown][]): number {
  let sum = 0;
  for (const [name, value] of entries) sum = (sum + combine(hashText(name), hashValue(value))) | 0;
  return combine(hashText(tool), sum);
}
