import type { ToolCall } from "../events.ts";
import { PHRASES } from "../run/phrases.ts";
import type { Finding, StuckReport } from "../verdict.ts";
import { plainText } from "../wording/excerpt.ts";

/** A report shortens long tool names, so only their beginnings are compared. */
const NAME_CHARS = 24;
const MAX_NAMES = 64;

/** Adds the tools that failed in these calls. Past the limit, the empty name stands for every tool. */
export function addFailedTools(known: string[], calls: ToolCall[]): string[] {
  const failed = calls.filter((call) => call.isError).map((call) => plainText(call.tool).slice(0, NAME_CHARS));
  if (failed.length === 0 || known.includes("")) return known;
  const all = [...new Set([...known, ...failed])];
  return all.length > MAX_NAMES ? [""] : all;
}

/** The same report with no word of what the failed tools returned. The caller's own text may quote them, so it goes. */
export function withholdErrors(report: StuckReport, failedTools: string[], finding: Finding | undefined): StuckReport {
  const { withheld } = PHRASES[report.language ?? "en"];
  const hasFailed = ({ action }: { action: string }): boolean => failedTools.some((tool) => action.startsWith(tool));
  // The judge's reason may quote a step that is not among the attempts.
  const judgeSawErrors = finding?.signal === "judge" && failedTools.length > 0;
  if (!judgeSawErrors && !report.attempts.some(hasFailed)) return report;
  const attempts = report.attempts.map((attempt) => (hasFailed(attempt) ? { ...attempt, outcome: withheld } : attempt));
  const { text: _, ...rest } = report;
  return { ...rest, attempts, blocker: withheld };
}
