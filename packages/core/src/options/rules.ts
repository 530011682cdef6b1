import * as v from "valibot";
import { SIGNAL_NAMES } from "../signals/index.ts";
import { isWellFormedPattern } from "./pattern.ts";
import {
  FUNCTION_RULE,
  fields,
  flag,
  isRecord,
  listOf,
  money,
  oneOf,
  only,
  type Rule,
  recordOf,
  text,
  wholeNumber,
} from "./readers.ts";
import type { Budget, ConfigOptions, GuardOptions, HistoryEntry, OwnWording, ToolOptions } from "./types.ts";

const THRESHOLDS = "whole numbers of 2 or more, such as 3,5,8";
const PATTERNS = "tool names or commands, such as mcp__*,bash(git push*)";
const PATTERN = "a tool name or a command, such as mcp__* or bash(git push*)";
const FIELD_NAMES = "names, such as request_id,nonce";
const OWN_TEXT = "text, or a function that returns text";

function pattern(expected: string): Rule {
  return v.pipe(text(expected), only(isWellFormedPattern, expected));
}

const fieldNames = listOf(text(FIELD_NAMES), FIELD_NAMES);
const stopAt = wholeNumber(2, "a whole number of 2 or more, such as 10");
const ownText = v.union([text(OWN_TEXT), FUNCTION_RULE], OWN_TEXT);

const TOOL_RULES: Record<keyof ToolOptions, Rule> = {
  ignoreArguments: fieldNames,
  ignoreResultFields: fieldNames,
  compareResults: flag,
  waiting: flag,
  stopAt,
  maxIdentical: wholeNumber(1),
};

const BUDGET_RULES: Record<keyof Budget, Rule> = {
  steps: wholeNumber(1, "a whole number of 1 or more, such as 200"),
  tokens: wholeNumber(1, "a whole number of 1 or more, such as 2000000"),
  cost: money("an amount of dollars above 0, such as 2.5"),
  per: oneOf(["prompt", "session"], "prompt or session"),
};

const WORDING_RULES: Record<keyof OwnWording, Rule> = {
  reminder: ownText,
  stop: ownText,
  refusal: ownText,
  report: ownText,
};

const CONFIG_RULES: Record<keyof ConfigOptions, Rule> = {
  mode: oneOf(["stop", "remind", "observe", "off"], "stop, remind, observe or off"),
  thresholds: listOf(wholeNumber(2, THRESHOLDS), THRESHOLDS),
  stopAt,
  include: listOf(pattern(PATTERNS), PATTERNS),
  exclude: listOf(pattern(PATTERNS), PATTERNS),
  compareResults: flag,
  signals: fields(
    Object.fromEntries(SIGNAL_NAMES.map((signal) => [signal, flag])),
    'an object such as { "bloat": false }',
  ),
  tools: recordOf(
    pattern(PATTERN),
    fields(TOOL_RULES, 'an object such as { "maxIdentical": 1 }'),
    'an object such as { "refund": { "maxIdentical": 1 } }',
  ),
  budget: fields(BUDGET_RULES, 'an object such as { "steps": 200 }'),
  deliver: oneOf(["result", "message"], "result or message"),
  language: oneOf(["en", "zh"], "en or zh"),
  wording: fields(WORDING_RULES, 'an object such as { "report": "Sorry, I could not finish this." }'),
};

export function isHistoryEntry(value: unknown): value is HistoryEntry {
  return (
    isRecord(value) &&
    typeof value.pattern === "string" &&
    Number.isInteger(value.count) &&
    Date.parse(value.stoppedAt as string) > 0
  );
}

/** The name is stored in snapshots and shown in findings. */
const SIGNAL_NAME = /^[\w.:/-]{1,64}$/;

function isCustomSignal(value: unknown): boolean {
  return (
    isRecord(value) &&
    typeof value.name === "string" &&
    SIGNAL_NAME.test(value.name) &&
    (value.message === undefined || typeof value.message === "string") &&
    typeof value.step === "function"
  );
}

function hasDistinctNames(signals: unknown): boolean {
  const names = (signals as { name?: unknown }[]).map((signal) => signal?.name);
  return new Set(names).size === names.length;
}

const HISTORY = "a list of { pattern, count, stoppedAt }";
const CUSTOM_SIGNALS = 'a list of { name, step() }, each with a name of its own, such as "same-customer"';

/** For options given in code. */
export const GUARD_RULES: Record<keyof GuardOptions, Rule> = {
  ...CONFIG_RULES,
  history: listOf(only(isHistoryEntry, HISTORY), HISTORY),
  customSignals: v.pipe(
    listOf(only(isCustomSignal, CUSTOM_SIGNALS), CUSTOM_SIGNALS),
    only(hasDistinctNames, CUSTOM_SIGNALS),
  ),
  onVerdict: FUNCTION_RULE,
  onError: FUNCTION_RULE,
};

/** For options in a file or a variable. */
export const FILE_RULES: Record<string, Rule> = {
  ...CONFIG_RULES,
  version: oneOf([1], "1 for this release of unloop"),
};
