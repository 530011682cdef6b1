import { plainText } from "@unloop/core/display";
import {
  findingsOf,
  modelOf,
  remindersOf,
  type ScannedRun,
  type ScannedStep,
  startOf,
  stepsIn,
} from "../scan/scanned-run.ts";
import { type Spending, spendingOf } from "../spending.ts";
import { plainName } from "./plain-name.ts";

/** Fields that a program may pass back to the command or to the file system. */
const NAMES = ["id", "file", "project"];

/** Programs read these fields, so later releases may only add to them. */
export function jsonLine(run: ScannedRun): string {
  const { id, file, format, project, prompt, steps, copiedSteps } = run;
  const start = startOf(run);
  const findings = findingsOf(run).map((finding) => {
    const { step, action, certainty, signal, count, tools, reason, sinceStep, call, report } = finding;
    const after = action === "stop" ? figuresOf(steps.filter(({ preventedBy }) => preventedBy === step)) : undefined;
    return { step, action, certainty, signal, count, tools, reason, sinceStep, call, after, report };
  });
  const loops = run.loops.map((loop) => {
    const { certainty, signal, reason, tools, call } = loop.finding;
    return { from: loop.from, to: loop.to, certainty, signal, reason, tools, call, ...figuresOf(stepsIn(run, loop)) };
  });
  const line = {
    id,
    file,
    format,
    date: start === undefined ? undefined : new Date(start).toISOString(),
    project,
    model: modelOf(run),
    prompt,
    ...figuresOf(steps),
    copiedSteps,
    findings,
    loops,
    inLoops: figuresOf(stepsIn(run, ...run.loops)),
    repeated: figuresOf(steps.filter(({ novelty }) => novelty === "stale")),
    reminders: remindersOf(run),
    warning: run.unread,
  };
  // JSON leaves some control codes as they are, and a reader such as jq -r turns the rest back into codes.
  return JSON.stringify(line, (key, value) => {
    if (typeof value !== "string") return value;
    return NAMES.includes(key) ? plainName(value) : plainText(value);
  });
}

function figuresOf(own: ScannedStep[]): Spending & { stepsWithoutTokens: number | undefined } {
  const { steps, tokens, cost, costIsEstimate, unpricedSteps, stepsWithTokens = steps } = spendingOf(own);
  const stepsWithoutTokens = (tokens && steps - stepsWithTokens) || undefined;
  return { steps, tokens, stepsWithoutTokens, cost, costIsEstimate, unpricedSteps: cost ? unpricedSteps : undefined };
}
