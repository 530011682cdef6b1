import * as v from "valibot";

/**
 * A schema that reads one setting as people type it, and gives it in its normal form. Its error message finishes the
 * sentence "… must be".
 */
export type Rule = v.GenericSchema;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Any value that passes `test`, unchanged. */
export function only(test: (value: unknown) => unknown, expected: string): Rule {
  return v.custom((value) => Boolean(test(value)), expected);
}

export const FUNCTION_RULE: Rule = v.function("a function");

/** Checks a value with `rule`, after `convert` has read it if it was typed as text. */
function fromText(convert: (text: string) => unknown, rule: Rule): Rule {
  const read = (value: unknown): unknown => (typeof value === "string" ? convert(value.trim()) : value);
  return v.pipe(v.unknown(), v.transform(read), rule);
}

export function oneOf(choices: readonly (string | number | boolean)[], expected: string): Rule {
  const choiceFor = (text: string): unknown => choices.find((choice) => String(choice) === text.toLowerCase()) ?? text;
  return fromText(
    choiceFor,
    only((value) => choices.some((choice) => choice === value), expected),
  );
}

export const flag: Rule = oneOf([true, false], "true or false");

export function text(expected: string): Rule {
  return v.pipe(v.string(expected), v.trim(), v.nonEmpty(expected));
}

/** Text that is no number stays as it is, so that the error shows what was typed. */
function numberIn(typed: string): unknown {
  return typed === "" || Number.isNaN(Number(typed)) ? typed : Number(typed);
}

export function wholeNumber(least: number, expected = `a whole number of ${least} or more`): Rule {
  return fromText(numberIn, v.pipe(v.number(expected), v.safeInteger(expected), v.minValue(least, expected)));
}

/** Hosts report costs in dollars. Any other currency stays an error, since it would be counted as dollars. */
const DOLLARS = /^(?:(?:US)?\$|USD) ?| ?(?:\$|USD)$/i;

export function money(expected: string): Rule {
  const amountIn = (typed: string): unknown => numberIn(typed.replace(DOLLARS, ""));
  return fromText(amountIn, v.pipe(v.number(expected), v.finite(expected), v.gtValue(0, expected)));
}

/** An item runs to the next comma, unless that comma stands in brackets, as in `bash(cut -d,*)`. */
const LIST_ITEM = /(?:\([^()]*\)|[^,])+/g;

/** A list, or text with commas. */
export function listOf(item: Rule, expected: string): Rule {
  const itemsIn = (typed: string): string[] => typed.match(LIST_ITEM)?.filter((part) => part.trim() !== "") ?? [];
  return fromText(itemsIn, v.array(item, expected));
}

/** An object with keys of the caller's choice. */
export function recordOf(key: Rule, value: Rule, expected: string): Rule {
  // Read as a Map, because valibot's records drop a key such as "constructor", which could be a tool's name.
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, expected),
    v.transform((record) => new Map<unknown, unknown>(definedEntries(record))),
    v.map(key, value),
    v.transform((map) => Object.fromEntries(map)),
  );
}

/** An object with the keys of `rules`, in any letter case. A key that is not in `required` may be left out. */
export function fields(rules: Record<string, Rule>, expected: string, required: readonly string[] = []): Rule {
  const entries = Object.entries(rules).map(([key, rule]) => [key, required.includes(key) ? rule : v.optional(rule)]);
  const withKnownKeys = (record: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(definedEntries(record).map(([key, value]) => [knownKey(key, rules) ?? key, value]));
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, expected),
    v.transform(withKnownKeys),
    // Valibot expects "never" for a key that it does not know. Its other complaint here is a missing key.
    v.strictObject(Object.fromEntries(entries), (issue) =>
      issue.expected === "never" ? `one of ${Object.keys(rules).join(", ")}` : "given",
    ),
  );
}

function definedEntries(record: Record<string, unknown>): [string, unknown][] {
  return Object.entries(record).filter(([, value]) => value !== undefined);
}

/** The key of `known` that a person meant: `STOP_AT` and `stop-at` are both `stopAt`. */
export function knownKey(typed: string, known: object): string | undefined {
  const plain = typed.replace(/[\s_-]/g, "").toLowerCase();
  return Object.keys(known).find((key) => key.toLowerCase() === plain);
}
