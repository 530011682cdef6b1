// When a person says "Not a loop", the loop's calls become deliberate waits: they get far more room, and still have a limit.
import type { PendingCall } from "../events.ts";
import { MAX_ATTEMPTS } from "../ladder/attempts.ts";
import { isAboutLimit } from "../limits/limits.ts";
import { argumentsPattern, commandsOf } from "../options/commands.ts";
import { withParsedArguments } from "../options/json-arguments.ts";
import type { ConfigOptions } from "../options/types.ts";
import { allArguments, meaningfulArguments } from "../signature/arguments.ts";
import { readToolName } from "../signature/names.ts";
import type { Finding } from "../verdict.ts";
import { excerptOfValue, plainText } from "../wording/excerpt.ts";
import { MASK } from "../wording/mask.ts";

/** A person reads a rule before it is saved, and a longer call is unlikely to come again to the letter. */
const MAX_PATTERN_CHARS = 200;

/**
 * A pattern for each call that the loop repeats, given the calls made since `finding.sinceStep`. A call gets none if
 * its pattern would hold a secret, or would match other calls too. So there may be none at all.
 */
export function patternsOfLoop(finding: Finding, calls: readonly PendingCall[]): string[] {
  if (isAboutLimit(finding) || finding.tools.length === 0) return [];
  const patterns = calls.flatMap((call) => patternOf(withParsedArguments(call)) ?? []);
  const repeated = new Set(patterns.filter((pattern, index) => patterns.indexOf(pattern) < index));
  return [...repeated].slice(-MAX_ATTEMPTS);
}

function patternOf({ tool, input }: PendingCall): string | undefined {
  const args = meaningfulArguments(readToolName(tool), allArguments(input));
  // Beside other arguments a command says too little, as in `{ command: "view", path }`.
  const [command] = args.length === 1 && typeof args[0]?.value === "string" ? commandsOf(input) : [];
  const pattern = `${tool}(${command || argumentsPattern({ tool, input })})`;
  // `*` cannot be escaped, so a call that holds one has no pattern of its own.
  if (pattern.length > MAX_PATTERN_CHARS || pattern.includes("*") || !/^[^()\s]+$/.test(tool)) return undefined;
  const byName = Object.fromEntries(args.map(({ key, value }) => [key, value]));
  const hasSecret = excerptOfValue(byName, 10 * MAX_PATTERN_CHARS).includes(MASK);
  return hasSecret || plainText(pattern) !== pattern ? undefined : pattern;
}

/** A pattern's rule, as it stands under `tools` in a settings file. */
export function ruleText(pattern: string): string {
  return `${JSON.stringify(pattern)}: { "waiting": true }`;
}

/** The options with these patterns' rules. Start a run with them from `run.save()`, and it goes on under the rules. */
export function withRules<Options extends ConfigOptions>(options: Options, patterns: readonly string[]): Options {
  const rules = patterns.map((pattern) => [pattern, { ...options.tools?.[pattern], waiting: true }]);
  return { ...options, tools: { ...options.tools, ...Object.fromEntries(rules) } };
}
