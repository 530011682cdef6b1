import * as v from "valibot";
import { excerptOfValue } from "../wording/excerpt.ts";
import { isRecord, knownKey, type Rule } from "./readers.ts";
import { FILE_RULES, GUARD_RULES } from "./rules.ts";
import type { ConfigOptions } from "./types.ts";

/** What a file may hold for an editor, a reader or the scan. */
const FOR_OTHERS = ["$schema", "$comment", "//", "prices"];

/**
 * Reads options as people type them in a file or a variable: any letter case, stray spaces, numbers as text, lists
 * with commas. A bad setting is left out and gives one problem, which names it and `source`. Never throws.
 */
export function parseOptions(input: unknown, source?: string): { options: ConfigOptions; problems: string[] } {
  return parseOptionsWith(input, source, {});
}

/** `parseOptions` for a host whose files hold settings of its own, which `moreRules` read. */
export function parseOptionsWith<Own extends object = object>(
  input: unknown,
  source: string | undefined,
  moreRules: Record<string, Rule>,
): { options: ConfigOptions & Partial<Own>; problems: string[] } {
  const settings = isRecord(input)
    ? Object.fromEntries(Object.entries(input).filter(([key]) => !FOR_OTHERS.includes(key)))
    : input;
  const { options, problems } = applyRules(settings, { ...FILE_RULES, ...moreRules }, source);
  delete options.version;
  return { options: options as ConfigOptions & Partial<Own>, problems };
}

/** Returns options given in code in their normal form, or throws a `TypeError` that names each bad one. */
export function checkOptions<Options extends object>(input: Options, moreRules: Record<string, Rule> = {}): Options {
  const { options, problems } = applyRules(input, { ...GUARD_RULES, ...moreRules });
  if (problems.length > 0) throw new TypeError(`unloop: ${problems.join("\n")}`);
  return options as Options;
}

/** The settings inside these stand alone, so a slip in one tool's settings does not lift another's limit. */
const HOLD_SETTINGS = ["signals", "tools", "budget", "wording"];

function applyRules(
  input: unknown,
  rules: Record<string, Rule>,
  source?: string,
): { options: Record<string, unknown>; problems: string[] } {
  const options: Record<string, unknown> = {};
  const problems: string[] = [];
  const from = source === undefined ? "" : ` from ${source}`;
  if (input === undefined) return { options, problems };
  if (!isRecord(input)) return { options, problems: [`options must be an object; got ${show(input)}${from}`] };

  for (const [key, value] of Object.entries(input)) {
    const option = knownKey(key, rules);
    if (option === undefined) {
      problems.push(`${show(key)}${from} is not an option; use ${Object.keys(rules).join(", ")}`);
      continue;
    }
    if (value === undefined || (typeof value === "string" && value.trim() === "")) continue;
    for (let rest: unknown = value; rest !== undefined; ) {
      const result = v.safeParse(rules[option] as Rule, rest, { abortEarly: true });
      if (result.success) {
        options[option] = result.output;
        break;
      }
      problems.push(describeIssue(option, rest, result.issues[0]) + from);
      rest = HOLD_SETTINGS.includes(option) ? withoutSetting(result.issues[0].path ?? []) : undefined;
    }
  }
  return { options, problems };
}

/** What is left of an option without the setting at `path`, if anything. */
function withoutSetting([part, ...deeper]: v.IssuePathItem[]): unknown {
  if (!part || part.type === "array") return undefined;
  const settings = new Map(part.input instanceof Map ? part.input : Object.entries(part.input as object));
  const rest = withoutSetting(deeper);
  if (rest === undefined) settings.delete(part.key);
  else settings.set(part.key, rest);
  return settings.size > 0 ? Object.fromEntries(settings) : undefined;
}

/** Names the innermost setting that is wrong, such as `tools.refund.maxIdentical`. A list is shown whole. */
function describeIssue(option: string, value: unknown, { path, message }: v.GenericIssue): string {
  let setting = option;
  let given = value;
  for (const part of path ?? []) {
    if (part.type === "array") break;
    if (part.origin === "key") {
      if (part.value === undefined) return `${setting} needs ${show(part.key)}, which is missing`;
      return `each key of ${setting} must be ${message}; got ${show(part.key)}`;
    }
    setting += /^\w{1,64}$/.test(String(part.key)) ? `.${part.key}` : `[${show(part.key)}]`;
    given = part.value;
  }
  return `${setting} must be ${message}; got ${show(given)}`;
}

function show(value: unknown): string {
  return typeof value === "string" ? `"${excerptOfValue(value)}"` : excerptOfValue(value);
}
