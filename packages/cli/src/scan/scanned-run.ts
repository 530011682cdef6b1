import type { Finding, GuardStatus, StuckReport } from "@unloop/core";
import type { Bill } from "../formats/format.ts";

// What is kept of a run once it has been replayed. It is small, and plain JSON, so that it can leave its worker.

export type Judgement = GuardStatus["lastStep"];

export interface ScannedFinding extends Finding {
  /** The reason in a few words. */
  why: string;
  /** The command or file that the finding is about, with secrets masked. */
  call?: string | undefined;
  /** Only on a stop. */
  report?: StuckReport | undefined;
}

/** What one request to a model cost. */
export interface Charge {
  tokens?: number | undefined;
  /** In US dollars. */
  cost?: number | undefined;
  /** The cost comes from a price list, and not from the transcript. */
  costIsEstimate?: true | undefined;
  identity?: string | undefined;
}

export interface Failure {
  tool: string;
  /** The line of the result that says what went wrong, with secrets masked. */
  line: string;
}

/** The start of what a step said and did, with secrets masked. */
export interface StepText {
  said?: string | undefined;
  calls: { tool: string; input: string; output?: string | undefined; isError?: true | undefined }[];
  /** How many further calls the step made. */
  moreCalls?: number | undefined;
}

export interface ScannedStep extends Charge, Judgement {
  /** Counts from 1 over the whole conversation. */
  number: number;
  /** In milliseconds since 1970. */
  time?: number | undefined;
  model?: string | undefined;
  /** It was copied from the session that this one was forked from. */
  isInherited?: true | undefined;
  /** The tool of its first call. */
  tool?: string | undefined;
  findings?: ScannedFinding[] | undefined;
  failures?: Failure[] | undefined;
  /** The step of the stop that would have prevented this one. */
  preventedBy?: number | undefined;
  /** What followed the reminder that a guard gave after this step when the transcript was recorded. */
  recordedReminder?: "recovered" | "not recovered" | undefined;
  /** Only when the output will show it. */
  text?: StepText | undefined;
}

export interface Loop {
  /** Its first and last step. */
  from: number;
  to: number;
  /** Its first stop, or else its last finding. */
  finding: ScannedFinding;
}

export interface ScannedRun {
  id: string;
  file: string;
  format: string;
  project?: string | undefined;
  /** The start of the first thing that a person asked, with secrets masked. */
  prompt?: string | undefined;
  /** More of it, in lines. Only when the steps keep their text. */
  longPrompt?: string | undefined;
  /** When the file was last written, which dates a run whose steps have no time. */
  savedAt?: number | undefined;
  /** The run's own steps. */
  steps: ScannedStep[];
  /** Requests that are no steps, each with the step before it. `CountOnce` moves their cost to the steps. */
  otherCharges: (Charge & { afterStep: number })[];
  /** With `bills`, as in a `Transcript`. `CountOnce` moves the bills' dollars to the steps. */
  session?: string | undefined;
  bills?: Bill[] | undefined;
  loops: Loop[];
  /** Earlier steps, which were counted with another run. */
  copiedSteps: number;
  /** All of its own steps were taken before `--since`. */
  isOld?: boolean | undefined;
  /** Why a loop here could be missed, such as "no call could be read". It quotes nothing from the transcript. */
  unread?: string | undefined;
  /** It has a budget of tokens or dollars, and steps that do not say what they used. */
  isBudgetUncounted?: true | undefined;
}

export function findingsOf(run: ScannedRun): ScannedFinding[] {
  return run.steps.flatMap(({ findings = [] }) => findings);
}

export function stopOn({ findings }: Pick<ScannedStep, "findings">): ScannedFinding | undefined {
  return findings?.find(({ action }) => action === "stop");
}

export function isStopped(run: ScannedRun): boolean {
  return run.steps.some(stopOn);
}

/** A scan asks no judge, who might have let such a run go on. */
export function isStoppedOnSuspicion(run: ScannedRun): boolean {
  return isStopped(run) && !run.steps.some((step) => stopOn(step)?.certainty === "proven");
}

export function stepsIn(run: ScannedRun, ...loops: Loop[]): ScannedStep[] {
  return run.steps.filter(({ number }) => loops.some(({ from, to }) => number >= from && number <= to));
}

export function startOf(run: ScannedRun): number | undefined {
  return run.steps.find(({ time }) => time !== undefined)?.time ?? run.savedAt;
}

/** The model that took the most steps. */
export function modelOf(run: ScannedRun): string | undefined {
  const stepsByModel = new Map<string, number>();
  for (const { model } of run.steps) if (model) stepsByModel.set(model, (stepsByModel.get(model) ?? 0) + 1);
  return [...stepsByModel].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export interface Reminders {
  recorded: number;
  recovered: number;
}

export function remindersOf({ steps }: ScannedRun): Reminders {
  return {
    recorded: steps.filter(({ recordedReminder }) => recordedReminder).length,
    recovered: steps.filter(({ recordedReminder }) => recordedReminder === "recovered").length,
  };
}
