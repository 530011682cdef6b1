import { unmatchedPatterns } from "../options/pattern-names.ts";
import type { Evidence } from "./evidence.ts";
import type { RunInfo } from "./options.ts";

/** One guard's options serve many runs, and its caller needs to hear of a misspelt name only once. */
const hasNamedMisspelling = new WeakSet<object>();

/** Tells the guard which tools the model has, and the caller which of their settings match none. */
export function takeToolNames<Info extends RunInfo>(
  evidence: Evidence<Info>,
  names: string[],
  hidden: string[] = [],
): void {
  const { tools } = evidence.options;
  evidence.observe({ type: "tools", names });
  if (!tools || names.length === 0 || hasNamedMisspelling.has(tools)) return;
  const unmatched = unmatchedPatterns({ tools }, [...names, ...hidden]);
  if (unmatched.length === 0) return;
  hasNamedMisspelling.add(tools);
  evidence.fault("the option tools", `no tool matches ${unmatched.join(", ")}, so check the spelling`);
}
