import { createLadder, type Ladder, rungOf } from "./ladder/ladder.ts";
import type { Spending } from "./limits/budget.ts";
import type { Ledger } from "./limits/ledger.ts";
import { createFrames, type Frames } from "./memory/frames.ts";
import { createMemory, type Memory } from "./memory/memory.ts";
import type { Settings } from "./options/settings.ts";
import type { RecentRemark, ReportedFault } from "./signals/complaint.ts";
import type { SignalStates } from "./signals/weigh.ts";
import type { Response } from "./text/response.ts";
import { copyFinding, copyReport, type Finding, type GuardStatus, type LastStep } from "./verdict.ts";

/** All that a guard knows. A snapshot holds it: see snapshot/codec.ts. */
export interface State {
  steps: number;
  findings: Finding[];
  lastStep: LastStep;
  frames: Frames;

  remarks?: RecentRemark[] | undefined;
  /** A fault that a person has reported yet again, until the reminder is given. */
  unfixedFault?: ReportedFault | undefined;

  // The evidence, which a person's message clears.
  memory: Memory;
  signals: SignalStates;
  ladder: Ladder;

  /** The response being streamed. */
  response?: Response | undefined;
  /** What a person let carry on: patterns, and the hashes of whole signals or reasons. */
  allowed: number[];
  stoppedPatterns: string[];
  /** Where faults have been reported. */
  faults: string[];
  /** How often the prompt asks for something to be written or done, or 0. */
  repetitionsAskedFor: number;
  /** The tools that a reminder may name. Absent until the host has listed its tools. */
  tools?: string[] | undefined;

  // Present only with `maxIdentical` and with `budget`.
  ledger?: Ledger | undefined;
  spending?: Spending | undefined;
}

export function createState(): State {
  return {
    steps: 0,
    findings: [],
    lastStep: { novelty: "unknown" },
    frames: createFrames(),
    memory: createMemory(0, ""),
    signals: {},
    ladder: createLadder(),
    allowed: [],
    stoppedPatterns: [],
    faults: [],
    repetitionsAskedFor: 0,
  };
}

export function clearEvidence(state: State, prompt: string): void {
  state.memory = createMemory(state.steps, prompt);
  state.signals = {};
  state.ladder = createLadder();
}

export function statusOf(
  { findings, steps, ladder, lastStep, stoppedPatterns }: State,
  settings: Settings,
): GuardStatus {
  return {
    findings: findings.map(copyFinding),
    rung: rungOf(ladder, settings.thresholds),
    steps,
    lastStep: { ...lastStep },
    lastStepWasNew: lastStep.novelty === "new",
    report: settings.mode === "stop" && ladder.report ? copyReport(ladder.report) : undefined,
    stoppedPatterns: [...stoppedPatterns],
  };
}
