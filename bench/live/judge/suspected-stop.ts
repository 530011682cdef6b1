import { type AgentEvent, createGuard } from "@unloop/core";
import { excerptStep, excerptTask, JUDGED_STEPS, type Subject } from "../../../packages/core/src/judge/question.ts";

/**
 * What the judge would be asked about at the first stop between two steps of a run. Gives nothing if there is no stop
 * there, or it is proven.
 */
export function suspectedStop(events: AgentEvent[], from = 1, to = Number.POSITIVE_INFINITY): Subject | undefined {
  const guard = createGuard();
  let task = "";
  let steps: Extract<AgentEvent, { type: "step" }>[] = [];
  let stepCount = 0;
  for (const event of events) {
    if (event.type === "user" && !event.automated) [task, steps] = [excerptTask(event.text ?? ""), []];
    if (event.type === "step") {
      if (++stepCount > to) break;
      steps.push(event);
    }
    const verdict = guard.observe(event);
    if (verdict.action !== "stop") continue;
    const { finding } = verdict;
    if (stepCount < from) guard.observe({ type: "user", text: "Go on." });
    else if (finding.certainty === "proven") break;
    else return { task, steps: steps.slice(-JUDGED_STEPS).map(excerptStep), finding };
  }
  return undefined;
}
