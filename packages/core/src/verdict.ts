import type { Language } from "./language.ts";
import type { SignalName as BuiltInSignal } from "./signals/index.ts";

export type { Language };

/** What a finding comes from: a built-in signal, `maxIdentical`, `budget`, one of `customSignals`, or `judge`. */
export type SignalName = BuiltInSignal | "duplicate" | "budget" | "custom" | "judge";

/**
 * `proven`: a call fails in the same way again and again with nothing achieved in between, text runs away, a refused
 * call is repeated, or a budget is spent. All else is `suspected`, since honest work can look the same.
 */
export type Certainty = "proven" | "suspected";

export interface Finding {
  signal: SignalName;
  /** What the guard asked for or, in `observe` mode, would have asked for. */
  action: "remind" | "cut" | "stop" | "refuse";
  /** A stable code for why, such as `"same-result"`. docs/signals.md lists them. */
  reason: string;
  certainty: Certainty;
  /** The step at which this loop began. */
  sinceStep: number;
  /** How often the thing that `reason` names has happened, where that can be counted in the transcript. */
  times?: number | undefined;
  /** The count on the ladder. For `runaway` and `bloat`, the responses that went wrong since the last progress. */
  count: number;
  /** Counts from 1 over the guard's whole life. A cut belongs to the step being streamed. */
  step: number;
  tools: string[];
}

export interface Attempt {
  /** The tool and an excerpt of its arguments. */
  action: string;
  count: number;
  /** An excerpt of the latest result. */
  outcome: string;
}

/** For a person. Excerpts are short, hold no control characters, and have obvious secrets masked. */
export interface StuckReport {
  difficulty: string;
  /** Distinct, in the order first tried. Empty when a budget stopped the run. */
  attempts: Attempt[];
  blocker: string;
  helpNeeded: string;
  /** The loop is only suspected, and no judge has confirmed it. */
  isSuspicion?: true | undefined;
  /** The run ended by itself while it was in the loop, so the guard did not stop it. */
  isUnstopped?: true | undefined;
  /** The language of the headings in `formatReport`. Default: `"en"`. */
  language?: Language | undefined;
  /** The caller's own text from `wording.report`, which `formatReport` returns in place of the rest. */
  text?: string | undefined;
}

/** The call must not run. Give the model the message as the call's result. */
export interface Refusal {
  action: "refuse";
  finding: Finding;
  message: string;
}

export type CheckResult = { action: "allow" } | Refusal;

export type Verdict =
  | { action: "continue" }
  | { action: "remind"; finding: Finding; message: string }
  /** Given on a delta: end this stream, and go on with the message. */
  | { action: "cut"; finding: Finding; message: string }
  /** The message asks the model for its last answer. */
  | { action: "stop"; finding: Finding; message: string; report: StuckReport };

/** What `onVerdict` is told: any verdict but `continue`, and any refusal. */
export type Intervention = Exclude<Verdict, { action: "continue" }> | Refusal;

/** How far up the ladder the run is now. Progress climbs back down. */
export type Rung = "clear" | "first" | "middle" | "last" | "stop";

/** What the latest step brought. */
export interface LastStep {
  /** `unknown` is no evidence either way, as for a call with no result or a reread after a compaction. */
  novelty: "new" | "stale" | "waiting" | "unknown";
  /** Why it was not new: one of the codes of `Finding.reason`. */
  reason?: string | undefined;
  /** The earlier step that it repeats. */
  sameAsStep?: number | undefined;
}

export interface GuardStatus {
  /** The latest 50, oldest first. */
  findings: Finding[];
  rung: Rung;
  steps: number;
  lastStep: LastStep;
  /** Whether `lastStep.novelty` is `"new"`. */
  lastStepWasNew: boolean;
  /** Present from a stop until a person answers it or the run makes progress. */
  report?: StuckReport | undefined;
  /** Hashes of the loop that a person has just interrupted or confirmed, for a later run's `history`. */
  stoppedPatterns: string[];
}

// What the caller gets is the caller's to change.

export function copyFinding(finding: Finding): Finding {
  return { ...finding, tools: [...finding.tools] };
}

export function copyReport(report: StuckReport): StuckReport {
  return { ...report, attempts: report.attempts.map((attempt) => ({ ...attempt })) };
}
