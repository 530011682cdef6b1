import { SIGNAL_NAMES, type SignalName } from "../signals/index.ts";
import { argumentsPattern, commandsOf, isCommandTooLong } from "./commands.ts";
import { type CallPattern, callPattern } from "./pattern.ts";
import type { ConfigOptions, CustomSignal, GuardOptions, ToolOptions } from "./types.ts";

interface Call {
  tool: string;
  input: unknown;
}

type FullOptions = { [Name in keyof ConfigOptions]-?: NonNullable<ConfigOptions[Name]> };

export interface Settings extends FullOptions, Pick<GuardOptions, "onVerdict" | "onError"> {
  history: ReadonlySet<string>;
  /** The host cannot go on after a cut. */
  cutsStop?: boolean | undefined;
  /** The caller heeds the verdict on a person's message, and not only that on a step. */
  remindsAtMessage?: boolean | undefined;
  isOn(signal: SignalName): boolean;
  customSignals: readonly CustomSignal[];
  /** Whether any `maxIdentical` is set. */
  limitsCalls: boolean;
  /** The settings of every pattern that matches the call, or `undefined` for a call that is not tracked. */
  forCall(call: Call): ToolOptions | undefined;
  /** As `forCall`, whether the call is tracked or not: leaving a tool out of detection does not lift its limit. */
  forAnyCall(call: Call): ToolOptions;
  /** The settings of each pattern that would have to read the call's command, if that is too long to be read. */
  unreadablePatterns(call: Call): ToolOptions[];
}

/** Every config option, with the value in force. */
function withDefaults(options: ConfigOptions): FullOptions {
  const thresholds = [...new Set(options.thresholds ?? [3, 5, 8])].sort((first, second) => first - second);
  return {
    mode: options.mode ?? "stop",
    thresholds,
    stopAt: options.stopAt ?? Math.max(10, (thresholds.at(-1) ?? 0) + 2),
    include: options.include ?? [],
    exclude: options.exclude ?? [],
    compareResults: options.compareResults ?? true,
    signals: Object.fromEntries(SIGNAL_NAMES.map((name) => [name, options.signals?.[name] ?? true])),
    tools: options.tools ?? {},
    budget: options.budget ?? {},
    deliver: options.deliver ?? "result",
    language: options.language ?? "en",
    wording: options.wording ?? {},
  };
}

/** Whether any call can be refused. If not, a host need not ask before a call runs. */
export function limitsCalls({ mode, tools = {} }: ConfigOptions): boolean {
  return mode !== "off" && Object.values(tools).some((own) => own.maxIdentical !== undefined);
}

/** `options` must be valid. */
export function resolveSettings(options: GuardOptions): Settings {
  const full = withDefaults(options);
  const include = full.include.map(callPattern);
  const exclude = full.exclude.map(callPattern);
  const tools = Object.entries(full.tools).map(([pattern, own]) => ({ pattern: callPattern(pattern), own }));
  const isOn = (name: SignalName): boolean => full.signals[name] === true;

  function optionsWhere(matches: Matcher): ToolOptions {
    return Object.assign({}, ...tools.filter(({ pattern }) => matches(pattern)).map(({ own }) => own));
  }

  function forCall(call: Call): ToolOptions | undefined {
    const matches = matcherFor(call);
    const isTracked = (include.length === 0 || include.some(matches)) && !exclude.some(matches);
    return isTracked ? optionsWhere(matches) : undefined;
  }

  const everyPattern = [...tools, ...[...include, ...exclude].map((pattern) => ({ pattern, own: {} }))];

  function unreadablePatterns({ tool, input }: Call): ToolOptions[] {
    if (everyPattern.length === 0 || !isCommandTooLong(input)) return [];
    const needsCommand = ({ namesTool, matches }: CallPattern): boolean => namesTool(tool) && !matches(tool, () => []);
    return everyPattern.filter(({ pattern }) => needsCommand(pattern)).map(({ own }) => own);
  }

  return {
    ...full,
    customSignals: options.customSignals ?? [],
    onVerdict: options.onVerdict,
    onError: options.onError,
    history: new Set(options.history?.map((entry) => entry.pattern)),
    limitsCalls: limitsCalls(full),
    isOn,
    forCall,
    forAnyCall: (call) => optionsWhere(matcherFor(call)),
    unreadablePatterns,
  };
}

type Matcher = (pattern: CallPattern) => boolean;

/** The call's command is split at most once, and only if a pattern asks for it. */
function matcherFor({ tool, input }: Call): Matcher {
  let commands: string[] | undefined;
  const commandsOnce = (): string[] => {
    commands ??= commandsOf(input);
    return commands;
  };
  return (pattern) => pattern.matches(tool, commandsOnce, () => [argumentsPattern({ tool, input })]);
}
