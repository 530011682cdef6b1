// The patterns under `tools`, held against the names of a host's tools.
import { callPattern } from "./pattern.ts";
import type { ConfigOptions } from "./types.ts";

/** The patterns that no call of these tools can match, as when a name is misspelt. Their settings have no effect. */
export function unmatchedPatterns(
  { tools = {} }: Pick<ConfigOptions, "tools">,
  toolNames: readonly string[],
): string[] {
  return Object.keys(tools).filter((pattern) => !toolNames.some(callPattern(pattern).namesTool));
}

/** Whether `maxIdentical` could refuse a call of this tool, for a host that cannot refuse the calls of every tool. */
export function limitsTool({ tools = {} }: Pick<ConfigOptions, "tools">, tool: string): boolean {
  return Object.entries(tools).some(
    ([pattern, own]) => own.maxIdentical !== undefined && callPattern(pattern).namesTool(tool),
  );
}
