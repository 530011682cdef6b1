import type { Settings } from "../options/settings.ts";
import type { State } from "../state.ts";
import { copyFinding, copyReport, type Finding, type StuckReport } from "../verdict.ts";
import { countOf } from "./loop.ts";
import { causeOf } from "./move.ts";
import { type Cause, findingFor, reportFor } from "./verdict.ts";

export interface LoopReport {
  finding: Finding;
  report: StuckReport;
}

/** The stop that stands, or else the loop that the run was reminded of and has not left. Changes nothing. */
export function reportOfPresentLoop(state: State, settings: Settings): LoopReport | undefined {
  const { ladder } = state;
  if (ladder.stop && ladder.report) return { finding: copyFinding(ladder.stop), report: copyReport(ladder.report) };
  const cause = causeInResponses(state) ?? causeInSteps(state);
  if (!cause) return undefined;
  const finding = findingFor(cause, settings);
  return { finding, report: { ...reportFor(finding, cause, ladder, settings), isUnstopped: true } };
}

/** Any progress clears the strikes. Here a sound answer is progress, since the text was all that went wrong. */
function causeInResponses({ ladder, findings }: State): Cause | undefined {
  const latest = findings.at(-1);
  const isAboutResponse = latest?.sinceStep === ladder.firstStrikeStep && latest.tools.length === 0;
  if (ladder.strikes === 0 || !isAboutResponse) return undefined;
  return { ...latest, rung: "first", attempts: [], isStreaming: latest.action === "cut" };
}

function causeInSteps({ ladder, memory: { last } }: State): Cause | undefined {
  const loop = ladder.loops.findLast(({ remindedAt }) => remindedAt > 0);
  if (!loop || loop.leave) return undefined;
  // Words do not get a run out of a loop of calls.
  const progressAt = loop.calls.length > 0 ? (last.work ?? 0) : last.news;
  return progressAt > loop.last ? undefined : causeOf(loop, { rung: "first", count: countOf(loop) }, ladder);
}
