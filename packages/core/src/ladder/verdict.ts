import { resolve } from "../memory/deferred.ts";
import type { Settings } from "../options/settings.ts";
import type { CustomSignal } from "../options/types.ts";
import { CUSTOM_PREFIX } from "../signals/custom.ts";
import type { State } from "../state.ts";
import { copyFinding, copyReport, type Finding, type StuckReport, type Verdict } from "../verdict.ts";
import { describeFinding, reminderFor } from "../wording/reminder.ts";
import { buildReport } from "../wording/report.ts";
import { untriedTools } from "../wording/untried-tools.ts";
import { showAttempt, type Tried } from "./attempts.ts";
import type { Climb, Ladder } from "./ladder.ts";

export const CONTINUE: Verdict = Object.freeze({ action: "continue" });

export interface Cause
  extends Climb,
    Pick<Finding, "signal" | "reason" | "certainty" | "step" | "sinceStep" | "times"> {
  /** The calls of the loop. None for a finding about a response. */
  attempts: Tried[];
  /** The response is still streaming. */
  isStreaming?: boolean;
}

export const MAX_FINDINGS = 50;
/** Keeps a snapshot small even when a model invents long tool names. */
const MAX_KEPT_NAME_CHARS = 800;

/** Records the finding, and words the verdict. */
export function verdictFor(cause: Cause, state: State, settings: Settings): Verdict {
  const { ladder } = state;
  // A run that is only observed goes on after its stop, which is told once.
  if (cause.rung === "stop" && ladder.stop && settings.mode === "observe") return CONTINUE;

  const finding = findingFor(cause, settings);
  recordFinding(state.findings, finding);
  const particulars = { noticed: noticedIn(finding, settings), untried: untriedTools(state) };
  const message = reminderFor(finding, cause.rung, settings.language, particulars);
  if (cause.rung !== "stop") return { action: cause.isStreaming ? "cut" : "remind", finding, message };
  return recordStop(ladder, finding, message, reportFor(finding, cause, ladder, settings));
}

export function findingFor(cause: Cause, settings: Settings): Finding {
  const { rung, count, reason, certainty, step, sinceStep, times } = cause;
  const tools = [...new Set(attemptsCounted(inOrderTried(cause), cause).map(({ tool }) => resolve(tool)))];
  const action = rung === "stop" ? "stop" : cause.isStreaming ? "cut" : "remind";
  const signal = customSignalOf(reason, settings) ? "custom" : cause.signal;
  return { signal, reason, certainty, action, count, step, sinceStep, ...(times && { times }), tools };
}

export function reportFor(finding: Finding, cause: Cause, { lastSaid }: Ladder, settings: Settings): StuckReport {
  return {
    ...buildReport(finding, inOrderTried(cause).map(showAttempt), lastSaid, settings.language),
    difficulty: noticedIn(finding, settings),
    ...(finding.certainty === "suspected" && { isSuspicion: true }),
  };
}

function inOrderTried({ attempts }: Cause): Tried[] {
  return attempts.toSorted((first, second) => first.firstStep - second.firstStep);
}

function customSignalOf(reason: string, { customSignals }: Settings): CustomSignal | undefined {
  return customSignals.find(({ name }) => CUSTOM_PREFIX + name === reason);
}

function noticedIn(finding: Finding, settings: Settings): string {
  const own = customSignalOf(finding.reason, settings)?.message?.trim().replace(/\s+/g, " ");
  return own || describeFinding(finding, settings.language);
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
