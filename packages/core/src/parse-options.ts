import * as v from "valibot";
import type { ConfigOptions } from "./options.ts";
import { excerpt } from "./response/excerpt.ts";
import { SIGNAL_NAMES } from "./signals/index.ts";
import { flatten } from "./signature/flatten.ts";

/** A schema, and what it accepts in words that finish "must be …". */
export type Rule = readonly [schema: v.GenericSchema, expected: string];

const word = v.pipe(v.string(), v.trim(), v.toLowerCase());
const oneOf = (...choices: string[]): v.GenericSchema => v.pipe(word, v.picklist(choices));
const flag = v.union([
  v.boolean(),
  v.pipe(
    word,
    v.picklist(["true", "false"]),
    v.transform((text) => text === "true"),
  ),
]);
const count = v.pipe(
  v.union([v.number(), v.pipe(word, v.digits(), v.transform(Number))]),
  v.safeInteger(),
  v.minValue(2),
);
const commaList = v.pipe(
  v.string(),
  v.transform((text) => text.split(",").filter((item) => item.trim() !== "")),
);
const listOf = (item: v.GenericSchema): v.GenericSchema =>
  v.pipe(v.union([v.array(v.any()), commaList]), v.array(item));
const names = listOf(v.pipe(v.string(), v.trim(), v.nonEmpty()));
const object = v.custom<object>((value) => typeof value === "object" && value !== null && !Array.isArray(value));

/** An object with no keys but these, in whatever letter case they were typed. */
function fields(entries: Record<string, v.GenericSchema>): v.GenericSchema {
  const known = Object.keys(entries);
  return v.pipe(
    object,
    v.transform((value) =>
      Object.fromEntries(Object.entries(value).map(([key, item]) => [knownSpelling(key, known) ?? key, item])),
    ),
    v.partial(v.strictObject(entries)),
  );
}

const CONFIG_RULES: Record<keyof ConfigOptions, Rule> = {
  mode: [oneOf("stop", "remind", "observe"), "stop, remind or observe"],
  thresholds: [listOf(count), "whole numbers of 2 or more, such as 3,5,8"],
  stopAt: [count, "a whole number of 2 or more, such as 10"],
  include: [names, "tool names, such as bash,mcp__*"],
  exclude: [names, "tool names, such as bash,mcp__*"],
  compareResults: [flag, "true or false"],
  signals: [
    fields(Object.fromEntries(SIGNAL_NAMES.map((name) => [name, flag]))),
    `an object that sets any of ${SIGNAL_NAMES.join(", ")} to true or false`,
  ],
  tools: [
    v.pipe(
      object,
      v.record(v.pipe(v.string(), v.trim()), fields({ ignoreArguments: names, waiting: flag, stopAt: count })),
    ),
    "an object that maps tool names to ignoreArguments (a list), waiting (true or false) or stopAt (2 or more)",
  ],
  language: [oneOf("en", "zh"), "en or zh"],
};

export const FUNCTION_RULE: Rule = [v.function(), "a function"];

export const historyEntrySchema = v.object({
  pattern: v.string(),
  count: v.pipe(v.number(), v.integer()),
  stoppedAt: v.pipe(
    v.string(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
});

const GUARD_RULES: Record<string, Rule> = {
  ...CONFIG_RULES,
  history: [v.array(historyEntrySchema), "a list of { pattern, count, stoppedAt }"],
  onVerdict: FUNCTION_RULE,
  onError: FUNCTION_RULE,
};

const FILE_RULES: Record<string, Rule> = {
  ...CONFIG_RULES,
  version: [v.literal(1), "1, the only config format that this release reads"],
};

/**
 * Reads options as people type them in a file or a variable: any letter case, stray spaces, numbers as text, lists
 * with commas. A bad setting is left out and gives one problem, which names it and `source`. Never throws.
 */
export function parseOptions(input: unknown, source?: string): { options: ConfigOptions; problems: string[] } {
  const { options, problems } = applyRules(input, FILE_RULES, source);
  delete options.version;
  return { options, problems };
}

/** Returns options given in code in their normal form, or throws a `TypeError` that names each bad one. */
export function checkOptions<Options extends object>(input: Options, moreRules: Record<string, Rule> = {}): Options {
  const { options, problems } = applyRules(input, { ...GUARD_RULES, ...moreRules });
  if (problems.length > 0) throw new TypeError(`unloop: ${problems.join("\n")}`);
  return options as Options;
}

function applyRules(
  input: unknown,
  rules: Record<string, Rule>,
  source?: string,
): { options: Record<string, unknown>; problems: string[] } {
  const options: Record<string, unknown> = {};
  const problems: string[] = [];
  const from = source === undefined ? "" : ` from ${source}`;
  if (input === undefined) return { options, problems };
  if (!v.is(object, input)) return { options, problems: [`options must be an object; got ${show(input)}${from}`] };

  const known = Object.keys(rules);
  for (const [key, value] of Object.entries(input)) {
    const name = knownSpelling(key, known);
    if (name === undefined) {
      problems.push(`${show(key)}${from} is not an option; use ${known.join(", ")}`);
      continue;
    }
    if (value === undefined || (typeof value === "string" && value.trim() === "")) continue;
    const [schema, expected] = rules[name] as Rule;
    const result = v.safeParse(schema, value);
    if (result.success) options[name] = result.output;
    else problems.push(`${name} must be ${expected}; got ${show(value)}${from}`);
  }
  return { options, problems };
}

function knownSpelling(key: string, known: string[]): string | undefined {
  const bare = key.toLowerCase().replace(/[\s_-]/g, "");
  return known.find((name) => name.toLowerCase() === bare);
}

function show(value: unknown): string {
  return typeof value === "string" ? `"${excerpt(value)}"` : excerpt(flatten(value));
}
