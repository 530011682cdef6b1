import type { Mark } from "../output/marks.ts";
import type { StepText } from "../scan/scanned-run.ts";
import type { Measure, Spending } from "../spending.ts";
import type { RecurringFailure, Share } from "../totals.ts";

// What the command hands to the page inside the report.

export interface ReportData {
  isRedacted: boolean;
  scanned: string;
  caveats: string[];
  /** The figure that the charts compare. */
  measure: Measure;
  totals: { loops: number; runsWithLoops: number; stoppedRuns: number; unreadRuns: number };
  spent: Spending;
  inLoops: Spending;
  repeated: Spending;
  periodName: "day" | "week" | "month";
  periods: Period[];
  failures: RecurringFailure[];
  byTool: Share[];
  byModel: Share[];
  install: { host: string; line: string }[];
  runs: RunRow[];
}

export interface Period {
  /** Its first day, such as 2026-01-31. */
  start: string;
  spent: Spending;
  inLoops: Spending;
}

export type Outcome = "stopped" | "looped" | "unread" | "clear";

export interface RunRow {
  id: string;
  file: string;
  format: string;
  /** Such as 2026-01-31 09:30, in the time zone of the scan. */
  date?: string | undefined;
  project?: string | undefined;
  model?: string | undefined;
  prompt?: string | undefined;
  outcome: Outcome;
  /** What its longest loop was about. */
  finding?: string | undefined;
  spent: Spending;
  inLoops: Spending;
  /** The symbols of a short timeline. */
  marks: string;
  /** `RunDetail` as JSON, deflated, in base64. The page unpacks it only when the run is opened. */
  detail: string;
}

export interface RunDetail {
  loops: { from: number; to: number; finding: string; spent: Spending }[];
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
  findings?: string[] | undefined;
  tool?: string | undefined;
  text?: StepText | undefined;
}
