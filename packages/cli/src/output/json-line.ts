import { plainText } from "@unloop/core/adapter";
import { countReminders } from "../recovery.ts";
import { findingsOf, type ScannedRun } from "../scan.ts";
import { spendingOf } from "../spending.ts";

/** Programs read these fields, so later releases may only add to them. */
export function jsonLine(run: ScannedRun): string {
  const { id, file, format, steps, copiedSteps } = run;
  const findings = findingsOf(run).map((finding) => {
    const { step, action, signal, count, tools, report } = finding;
    const after =
      action === "stop" ? spendingOf(steps.filter(({ preventedBy }) => preventedBy === finding)) : undefined;
    return { step, action, signal, count, tools, after, report };
  });
  const line = { id, file, format, ...spendingOf(steps), copiedSteps, findings, reminders: countReminders(steps) };
  // JSON leaves some control codes as they are, and a reader such as jq -r turns the rest back into codes.
  return JSON.stringify(line, (_key, value) => (typeof value === "string" ? plainText(value) : value));
}
