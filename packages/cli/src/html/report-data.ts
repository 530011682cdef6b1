import type { Mark } from "../output/marks.ts";
import type { ScannedFinding, StepText } from "../scan/scanned-run.ts";
import type { Spending } from "../spending.ts";

// What the command hands to the page inside the report. It holds no totals: the page adds up every figure from the
// parts of the runs, so a figure cannot disagree with the table.

/** Each string is JSON, deflated, in base64. */
export interface PackedReport {
  /** `ReportData`. */
  report: string;
  /** The `RunDetail` of each run, in the order of `runs`. The page unpacks one only when its run is opened. */
  details: string[];
}

export interface ReportData {
  isRedacted: boolean;
  hasUnreadFiles: boolean;
  /** What the figures leave out or only estimate. */
  caveats: string[];
  /** Figures that the table has no column for, in sentences. */
  asides: string[];
  periodName: "day" | "week" | "month";
  periods: Period[];
  install: { host: string; line: string }[];
  runs: RunRow[];
}

/** Its first and last day, such as 2026-01-31. */
export interface Period {
  from: string;
  to: string;
}

/** Stands for a project or a model that a transcript does not name. */
export const NOT_RECORDED = "(not recorded)";

/** `suspected` is a suspected stop, and `unread` a run with no finding whose calls or results could not be read. */
export type Outcome = "stopped" | "suspected" | "reminded" | "unread" | "clear";

export interface RunRow {
  /** What a link calls the run: its id, with a number after it if an earlier run has the same. */
  key: string;
  id: string;
  file: string;
  format: string;
  /** Such as 2026-01-31 09:30, in the time zone of the scan. Missing if no step has a time. */
  started?: string | undefined;
  project: string;
  title: string;
  /** The start of the prompt, if the title skips it. */
  preamble?: string | undefined;
  outcome: Outcome;
  /** Why a loop here could be missed. */
  unread?: string | undefined;
  /** The finding behind the outcome. */
  finding?: FindingDetail | undefined;
  loops: number;
  parts: Part[];
  failures: RunFailure[];
  /** The symbols of a short timeline. */
  marks: string;
}

/** Those of a run's steps that share a day, a model and, in a loop, a tool. Each step is in one part. */
export interface Part {
  day?: string | undefined;
  model: string;
  /** Present exactly when the steps are in a loop. */
  loopTool?: string | undefined;
  spent: Spending;
}

export interface RunFailure {
  /** The same in every run that met this failure. */
  kind: string;
  tool: string;
  line: string;
  times: number;
  firstStep: number;
}

export interface FindingDetail extends Pick<ScannedFinding, "action" | "certainty"> {
  /** The call that it is about, if there is one. */
  subject: string;
  why: string;
  /** What a stop's report asks of a person. */
  help?: string | undefined;
}

export interface RunDetail {
  loops: { from: number; to: number; finding: FindingDetail; spent: Spending }[];
  /** `after` is what the run went on to spend until a person wrote. */
  stops: { step: number; finding: FindingDetail; after: Spending }[];
  steps: StepDetail[];
  /** Texts were cut further to keep the report small. */
  isShortened?: boolean;
}

export interface StepDetail {
  number: number;
  mark: Mark["name"];
  /** Why it was stale, or taken for a wait. */
  why?: string | undefined;
  sameAsStep?: number | undefined;
  /** What the guard would have done here. */
  findings?: FindingDetail[] | undefined;
  /** Only in a run that changes model. */
  model?: string | undefined;
  tool?: string | undefined;
  text?: StepText | undefined;
}
