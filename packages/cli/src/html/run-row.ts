import { describeReason, excerpt } from "@unloop/core/display";
import { describeTime } from "../output/figures.ts";
import { markOf, squeeze } from "../output/marks.ts";
import { plainName } from "../output/plain-name.ts";
import { findingSentence, whatHappened } from "../output/sentences.ts";
import { projectName } from "../scan/project.ts";
import { isStopped, modelOf, type ScannedRun, type ScannedStep, startOf, stepsIn } from "../scan/scanned-run.ts";
import { spendingOf } from "../spending.ts";
import { packDetail } from "./pack-detail.ts";
import type { Outcome, RunRow, StepDetail } from "./report-data.ts";

const MARKS_IN_A_ROW = 40;
const NAME_CHARS = 80;

export function toRow(run: ScannedRun): RunRow {
  const [start, model] = [startOf(run), modelOf(run)];
  const loops = run.loops.map((loop) => {
    const { from, to, finding } = loop;
    return { from, to, finding: whatHappened(finding), spent: spendingOf(stepsIn(run, loop)) };
  });
  return {
    id: plainName(run.id),
    file: plainName(run.file),
    format: run.format,
    date: start === undefined ? undefined : describeTime(start),
    project: run.project && shortName(projectName(run.project)),
    model: model && shortName(model),
    prompt: run.prompt,
    outcome: outcomeOf(run),
    finding: loops.toSorted((a, b) => b.spent.steps - a.spent.steps)[0]?.finding,
    spent: spendingOf(run.steps),
    inLoops: spendingOf(stepsIn(run, ...run.loops)),
    marks: squeeze(run.steps.map(markOf), MARKS_IN_A_ROW).reduce((text, { symbol }) => text + symbol, ""),
    detail: packDetail({ loops, steps: run.steps.map(toDetail) }),
  };
}

/** The name of a project, a model or a tool, which a transcript can make as long as it likes. */
export function shortName(name: string): string {
  return excerpt(name, NAME_CHARS);
}

function outcomeOf(run: ScannedRun): Outcome {
  if (isStopped(run)) return "stopped";
  if (run.loops.length > 0) return "looped";
  return run.unread ? "unread" : "clear";
}

function toDetail(step: ScannedStep): StepDetail {
  const { number, novelty, reason, sameAsStep, findings, tool, text } = step;
  return {
    number,
    mark: markOf(step).name,
    why: novelty !== "new" && reason ? describeReason(reason) : undefined,
    sameAsStep,
    findings: findings?.map(findingSentence),
    tool: tool && shortName(tool),
    text,
  };
}
