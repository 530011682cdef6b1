import { resolve } from "../memory/deferred.ts";
import type { Settings } from "../options/settings.ts";
import { CUSTOM_PREFIX } from "../signals/custom.ts";
import type { State } from "../state.ts";
import { copyFinding, copyReport, type Finding, type StuckReport, type Verdict } from "../verdict.ts";
import { describeFinding, reminderFor } from "../wording/reminder.ts";
import { buildReport } from "../wording/report.ts";
import { untriedTools } from "../wording/untried-tools.ts";
import { showAttempt, type Tried } from "./attempts.ts";
import type { Climb, Ladder } from "./ladder.ts";

export const CONTINUE: Verdict = Object.freeze({ action: "continue" });

export interface Cause extends Climb, Pick<Finding, "signal" | "reason" | "step" | "sinceStep" | "times"> {
  /** The calls of the loop. None for a finding about a response. */
  attempts: Tried[];
  /** The response is still streaming. */
  isStreaming?: boolean;
}

export const MAX_FINDINGS = 50;
/** Keeps a snapshot small even when a model invents long tool names. */
const MAX_KEPT_NAME_CHARS = 800;

/** Records the finding, and words the verdict. */
export function verdictFor(cause: Cause, state: State, { mode, language, customSignals }: Settings): Verdict {
  const { rung, count, reason, step, sinceStep, times } = cause;
  const { ladder } = state;
  // A run that is only observed goes on after its stop, which is told once.
  if (rung === "stop" && ladder.stop && mode === "observe") return CONTINUE;

  const attempts = cause.attempts.toSorted((first, second) => first.firstStep - second.firstStep);
  const tools = [...new Set(attemptsCounted(attempts, cause).map(({ tool }) => resolve(tool)))];
  const action = rung === "stop" ? "stop" : cause.isStreaming ? "cut" : "remind";
  const custom = customSignals.find(({ name }) => CUSTOM_PREFIX + name === reason);
  const signal = custom ? "custom" : cause.signal;
  const finding: Finding = { signal, reason, action, count, step, sinceStep, ...(times && { times }), tools };
  recordFinding(state.findings, finding);

  const noticed = custom?.message?.trim().replace(/\s+/g, " ") || describeFinding(finding, language);
  const message = reminderFor(finding, rung, language, { noticed, untried: untriedTools(state) });
  if (action !== "stop") return { action, finding, message };
  const report = buildReport(finding, attempts.map(showAttempt), ladder.lastSaid, language);
  return recordStop(ladder, finding, message, { ...report, difficulty: noticed });
}

/**
 * A finding that gives a count names only the calls that it has counted: this step's, and those with the same result.
 */
function attemptsCounted(attempts: Tried[], { step, times }: Cause): Tried[] {
  if (times === undefined) return attempts;
  const results = attempts.filter((tried) => tried.step === step).map(({ result }) => result);
  return attempts.filter(({ result }) => results.includes(result));
}

/** The stop stands until a person answers it or the run makes progress. */
export function recordStop(ladder: Ladder, finding: Finding, message: string, report: StuckReport): Verdict {
  ladder.stop = copyFinding(finding);
  ladder.report = copyReport(report);
  return { action: "stop", finding, message, report };
}

export function recordFinding(findings: Finding[], finding: Finding): void {
  findings.push(copyFinding(finding));
  const nameChars = (): number => findings.flatMap(({ tools }) => tools).join("").length;
  while (findings.length > MAX_FINDINGS || nameChars() > MAX_KEPT_NAME_CHARS) findings.shift();
}
