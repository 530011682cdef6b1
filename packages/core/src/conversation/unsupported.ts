import { callPattern } from "../options/pattern.ts";
import type { AdapterOptions } from "../run/options.ts";

type Setting = "maxIdentical" | "budget.steps" | "budget.tokens" | "budget.cost" | "escalate" | "judge" | "deliver";

/**
 * Names each setting that is in use although this host cannot honour it. `reasons` finishes the sentence
 * "… cannot be used here: ". An adapter throws the problems, or shows them when the options come from a file.
 */
export function unsupportedOptions(
  options: Pick<AdapterOptions, "tools" | "escalate" | "judge" | "deliver" | "budget">,
  reasons: Partial<Record<Setting, string>>,
): string[] {
  const values: Record<Setting, unknown> = {
    maxIdentical: Object.values(options.tools ?? {}).find((tool) => tool.maxIdentical !== undefined),
    "budget.steps": options.budget?.steps,
    "budget.tokens": options.budget?.tokens,
    "budget.cost": options.budget?.cost,
    escalate: options.escalate,
    judge: options.judge,
    deliver: options.deliver,
  };
  return Object.entries(reasons)
    .filter(([setting]) => values[setting as Setting] !== undefined)
    .map(([setting, reason]) => `${setting} cannot be used here: ${reason}`);
}

/** Whether `maxIdentical` could refuse a call of this tool, for a host that cannot refuse the calls of every tool. */
export function limitsTool({ tools = {} }: Pick<AdapterOptions, "tools">, tool: string): boolean {
  const namesTool = (pattern: string): boolean =>
    [pattern, pattern.replace(/\s*\(.+\)$/s, "")].some((name) => callPattern(name).matches(tool, () => []));
  return Object.entries(tools).some(([pattern, own]) => own.maxIdentical !== undefined && namesTool(pattern));
}
