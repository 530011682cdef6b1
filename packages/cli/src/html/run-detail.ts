import { describeReason } from "@unloop/core/display";
import { markOf } from "../output/marks.ts";
import { type ScannedFinding, type ScannedRun, type ScannedStep, stepsIn, stopOn } from "../scan/scanned-run.ts";
import { spendingOf } from "../spending.ts";
import { shortName } from "./names.ts";
import type { FindingDetail, RunDetail, StepDetail } from "./report-data.ts";

/** What the page shows of a run once it is opened. */
export function toDetail(run: ScannedRun): RunDetail {
  const { steps } = run;
  const changesModel = new Set(steps.flatMap(({ model }) => model ?? [])).size > 1;
  return {
    loops: run.loops.map((loop) => {
      const own = stepsIn(run, loop);
      // A loop may have begun among steps that were copied, or that `--since` left out.
      return {
        from: own[0]?.number ?? loop.from,
        to: loop.to,
        finding: toFinding(loop.finding),
        spent: spendingOf(own),
      };
    }),
    stops: steps.flatMap((step) => {
      const stop = stopOn(step);
      if (!stop) return [];
      const after = spendingOf(steps.filter(({ preventedBy }) => preventedBy === stop.step));
      return { step: step.number, finding: toFinding(stop), after };
    }),
    steps: steps.map((step) => toStep(step, changesModel)),
  };
}

export function toFinding({ action, certainty, call, tools, why, report }: ScannedFinding): FindingDetail {
  return { action, certainty, subject: call ?? shortName(tools.join(", ")), why, help: report?.helpNeeded };
}

function toStep(step: ScannedStep, withModel: boolean): StepDetail {
  const { number, novelty, reason, sameAsStep, findings, model, tool, text } = step;
  return {
    number,
    mark: markOf(step).name,
    why: novelty !== "new" && reason ? describeReason(reason) : undefined,
    sameAsStep,
    findings: findings?.map(toFinding),
    model: withModel && model ? shortName(model) : undefined,
    tool: tool && shortName(tool),
    text,
  };
}
