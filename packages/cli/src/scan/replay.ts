import { type ConfigOptions, createGuard, type Intervention } from "@unloop/core";
import { describeReason } from "@unloop/core/display";
import type { SavedEvent, SavedStep } from "../formats/format.ts";
import { chargeFor } from "./prices.ts";
import { type Charge, type Judgement, type ScannedFinding, type ScannedRun, stopOn } from "./scanned-run.ts";

export interface ReplayedStep {
  /** Counts from 1 over the whole conversation. */
  number: number;
  saved: SavedStep;
  charge: Charge;
  /** A person spoke just before it. */
  startsTurn: boolean;
  judgement: Judgement;
  /** Those on the step itself, after any on responses that were cut before it. */
  findings: ScannedFinding[];
  /** The stop that would have prevented this step, and with it the step's findings. */
  preventedBy: ScannedFinding | undefined;
  /** The transcript has a message from the guard after this step. */
  wasReminded: boolean;
}

export interface Replay {
  steps: ReplayedStep[];
  otherCharges: ScannedRun["otherCharges"];
}

/**
 * Gives a run's events to a guard, in `stop` mode whatever the options say. A stop would have held until a person
 * spoke, so the steps up to then are marked as prevented by it.
 */
export function replay(events: SavedEvent[], options: ConfigOptions): Replay {
  const faults: Error[] = [];
  const guard = createGuard({ ...options, mode: "stop", onError: (error) => faults.push(error) });
  const steps: ReplayedStep[] = [];
  const otherCharges: Replay["otherCharges"] = [];
  let findings: ScannedFinding[] = [];
  let startsTurn = true;
  let stop: ScannedFinding | undefined;

  for (const event of events) {
    if (event.type === "usage") {
      otherCharges.push({ ...chargeFor(event), afterStep: steps.length });
      continue;
    }
    if (event.type === "reminder") {
      const answered = steps.at(-1);
      if (answered) answered.wasReminded = true;
      continue;
    }
    const charge = event.type === "step" ? chargeFor(event) : {};
    const verdict = guard.observe(event.type === "step" ? { ...event, usage: charge } : event);
    if (verdict.action !== "continue") findings.push(toFinding(verdict, options));
    if (event.type === "step") {
      const judgement = guard.status().lastStep;
      const number = steps.length + 1;
      steps.push({
        number,
        saved: event,
        charge,
        startsTurn,
        judgement,
        findings,
        preventedBy: stop,
        wasReminded: false,
      });
      stop ??= stopOn({ findings });
      findings = [];
      startsTurn = false;
    } else if (isGoAhead(event)) {
      startsTurn = true;
      stop = undefined;
    } else if (event.type === "user" && !guard.status().report) {
      // Once the agent is out of its loop, an automated prompt starts work that the stop would not have prevented.
      stop = undefined;
    }
  }
  // A guard that failed has seen too little for the run to be called healthy.
  if (faults[0]) throw faults[0];
  // A transcript can end on responses that were cut, with no step after them.
  if (!stop) steps.at(-1)?.findings.push(...findings);
  return { steps, otherCharges };
}

function toFinding(verdict: Intervention, { language }: ConfigOptions): ScannedFinding {
  const report = verdict.action === "stop" ? verdict.report : undefined;
  return { ...verdict.finding, why: describeReason(verdict.finding.reason, language), report };
}

function isGoAhead(event: SavedEvent): boolean {
  return (event.type === "user" && !event.automated) || (event.type === "decision" && event.choice !== "stop");
}
