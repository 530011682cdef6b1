import { createHash } from "node:crypto";
import { describeDay, describeTime } from "../output/figures.ts";
import { markOf, squeeze } from "../output/marks.ts";
import { plainName } from "../output/plain-name.ts";
import { kindOf } from "../scan/failures.ts";
import {
  findingsOf,
  isStopped,
  isStoppedOnSuspicion,
  type ScannedFinding,
  type ScannedRun,
  type ScannedStep,
  stepsIn,
} from "../scan/scanned-run.ts";
import { addSpending, NOTHING_SPENT, spendingOf } from "../spending.ts";
import { shortName } from "./names.ts";
import { NOT_RECORDED, type Outcome, type Part, type RunFailure, type RunRow } from "./report-data.ts";
import { toFinding } from "./run-detail.ts";

const MARKS_IN_A_ROW = 40;
/** 48 bits: short in an address, and enough to tell a million failures apart. */
const KIND_CHARS = 12;
const LATEST_TIME = Date.parse("9999-01-01");

/** A run is named only once all runs are known, since each name must differ from the others. */
export type UnnamedRow = Omit<RunRow, "key" | "project" | "title" | "preamble">;

export function toRow(run: ScannedRun): UnnamedRow {
  const start = run.steps.map(timeOf).find((time) => time !== undefined);
  const finding = mainFinding(run);
  return {
    id: plainName(run.id),
    file: plainName(run.file),
    format: run.format,
    started: start === undefined ? undefined : describeTime(start),
    outcome: outcomeOf(run, finding),
    unread: run.unread,
    finding: finding && { ...toFinding(finding), help: undefined },
    loops: run.loops.length,
    parts: partsOf(run, start),
    failures: failuresOf(run),
    marks: squeeze(run.steps.map(markOf), MARKS_IN_A_ROW).reduce((text, { symbol }) => text + symbol, ""),
  };
}

/** A time of 0 is a host's way to say that it has none. */
function timeOf({ time }: ScannedStep): number | undefined {
  return time !== undefined && time > 0 && time < LATEST_TIME ? time : undefined;
}

/** A proven stop, or else a suspected one, or else what the longest loop was about, or else the last finding. */
function mainFinding(run: ScannedRun): ScannedFinding | undefined {
  const findings = findingsOf(run);
  const stops = findings.filter(({ action }) => action === "stop");
  const [longest] = run.loops.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  return stops.find(({ certainty }) => certainty === "proven") ?? stops[0] ?? longest?.finding ?? findings.at(-1);
}

function outcomeOf(run: ScannedRun, finding: ScannedFinding | undefined): Outcome {
  if (!finding) return run.unread ? "unread" : "clear";
  if (!isStopped(run)) return "reminded";
  return isStoppedOnSuspicion(run) ? "suspected" : "stopped";
}

/** A step with no time belongs to the day of the step before it. */
function partsOf(run: ScannedRun, start: number | undefined): Part[] {
  const inLoops = new Set(stepsIn(run, ...run.loops));
  const parts = new Map<string, Part>();
  let time = start;
  for (const step of run.steps) {
    time = timeOf(step) ?? time;
    const day = time === undefined ? undefined : describeDay(time);
    const tool = inLoops.has(step) ? step.tool || "(no call)" : undefined;
    const key = JSON.stringify([day, step.model, tool]);
    const part = parts.get(key) ?? {
      day,
      model: (step.model && shortName(step.model)) || NOT_RECORDED,
      loopTool: tool && (shortName(tool) || NOT_RECORDED),
      spent: NOTHING_SPENT,
    };
    parts.set(key, { ...part, spent: addSpending(part.spent, spendingOf([step])) });
  }
  return [...parts.values()];
}

function failuresOf({ steps }: ScannedRun): RunFailure[] {
  const byKind = new Map<string, RunFailure>();
  for (const { number, failures = [] } of steps) {
    for (const failure of failures) {
      const kind = createHash("sha256").update(kindOf(failure)).digest("hex").slice(0, KIND_CHARS);
      const met = byKind.get(kind) ?? {
        kind,
        tool: shortName(failure.tool),
        line: failure.line,
        firstStep: number,
        times: 0,
      };
      byKind.set(kind, { ...met, times: met.times + 1 });
    }
  }
  return [...byKind.values()];
}
