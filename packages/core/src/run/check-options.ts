import * as v from "valibot";
import { checkOptions as checkAgainst, parseOptionsWith } from "../options/parse.ts";
import { FUNCTION_RULE, fields, flag, only, type Rule, text, wholeNumber } from "../options/readers.ts";
import type { ConfigOptions } from "../options/types.ts";
import type { HistoryStore } from "./history.ts";
import type { AdapterOptions, EscalateOptions, JudgeOptions } from "./options.ts";

/** The kinds of option that an adapter can add. */
const KIND_RULES = {
  boolean: flag,
  function: FUNCTION_RULE,
  text: text("text"),
} satisfies Record<string, Rule>;

type OwnOptions = Record<string, keyof typeof KIND_RULES>;

function rulesFor(own: OwnOptions): Record<string, Rule> {
  return Object.fromEntries(Object.entries(own).map(([name, kind]) => [name, KIND_RULES[kind]]));
}

function modelRules(model: Rule): Record<string, Rule> {
  const judge = fields(
    { model, every: wholeNumber(1), timeoutMs: wholeNumber(1) },
    "false, or an object such as { model, every: 10 }",
  );
  // `true` asks for what is the default anyway.
  const onOrOff = v.pipe(
    flag,
    v.transform((isOn) => isOn && {}),
  );
  return {
    escalate: fields({ model, steps: wholeNumber(1) }, "an object such as { model, steps: 3 }", ["model"]),
    judge: v.lazy((given) => (v.is(flag, given) ? onOrOff : judge)),
  };
}

const isStore = (store: unknown): boolean =>
  typeof (store as HistoryStore | null)?.get === "function" && typeof (store as HistoryStore).set === "function";

const ADAPTER_RULES: Record<string, Rule> = {
  ...modelRules(only(Boolean, "a model")),
  onStuck: FUNCTION_RULE,
  askTimeoutMs: wholeNumber(1),
  store: only(isStore, "an object with get(key) and set(key, value), such as a Map"),
  scope: only(
    (scope) => typeof scope === "string" || typeof scope === "function",
    "a string, or a function that returns one",
  ),
};

type Setting = keyof AdapterOptions | "isInterrupt" | "maxIdentical" | `budget.${"steps" | "tokens" | "cost"}`;

/** What a host adds to the options, and what it takes away. */
export interface HostOptions {
  own?: OwnOptions | undefined;
  /** The settings that the host cannot honour. Each reason finishes the sentence "… cannot be used here: ". */
  lacks?: { [Name in Setting]?: string | undefined } | undefined;
}

/**
 * For an adapter to call at creation. Returns the options in their normal form, or throws a `TypeError` that names each
 * bad option and the fix.
 */
export function checkOptions<Options extends object>(options: Options, { own = {}, lacks }: HostOptions = {}): Options {
  const checked = checkAgainst(options, { ...ADAPTER_RULES, ...rulesFor(own) });
  const problems = lackingIn(checked, lacks);
  if ("store" in checked && !("scope" in checked)) {
    problems.push("store needs a scope, such as the user's id, so that users do not share a history");
  }
  if (problems.length > 0) throw new TypeError(`unloop: ${problems.join("\n")}`);
  return checked;
}

/** What a coding agent's settings file can hold. Models are given by name. */
export interface FileOptions extends ConfigOptions {
  escalate?: EscalateOptions<string> | undefined;
  judge?: JudgeOptions<string> | false | undefined;
}

/** `parseOptions` for a host that can also escalate and judge. Never throws. */
export function parseSettings<Own extends object = object>(
  input: unknown,
  source?: string,
  { own = {}, lacks }: HostOptions = {},
): { options: FileOptions & Partial<Own>; problems: string[] } {
  const rules = { ...modelRules(text("a model's name")), ...rulesFor(own) };
  const { options, problems } = parseOptionsWith<Own>(input, source, rules);
  return { options, problems: [...problems, ...lackingIn(options, lacks)] };
}

/** Names each setting that is in use although the host cannot honour it. Turning something off always works. */
function lackingIn(options: ConfigOptions, lacks: HostOptions["lacks"] = {}): string[] {
  const { budget, tools = {} } = options;
  const values: Record<string, unknown> = {
    ...options,
    maxIdentical: Object.values(tools).some((tool) => tool.maxIdentical !== undefined),
    "budget.steps": budget?.steps,
    "budget.tokens": budget?.tokens,
    "budget.cost": budget?.cost,
  };
  return Object.entries(lacks)
    .filter(([setting, reason]) => reason && values[setting])
    .map(([setting, reason]) => `${setting} cannot be used here: ${reason}`);
}
