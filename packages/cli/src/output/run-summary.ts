import type { ConfigOptions, Finding } from "@unloop/core";
import { describeFinding, plainText } from "@unloop/core/adapter";
import { countReminders, type Reminders } from "../recovery.ts";
import { findingsOf, isStopped, type ScannedRun } from "../scan.ts";
import { spendingAfterStops, spendingOf } from "../spending.ts";
import { count, describeSpending } from "./figures.ts";
import type { Terminal } from "./terminal.ts";
import { timeline } from "./timeline.ts";

export type Language = ConfigOptions["language"];

const INDENT = "  ";
const ACTIONS = { remind: "Reminder", cut: "Cut", stop: "Stop" };

/** A run's id, size, timeline, worst finding, and what it spent after its stops. */
export function summaryLines(run: ScannedRun, terminal: Terminal, language: Language): string[] {
  const findings = findingsOf(run);
  const stops = findings.filter(({ action }) => action === "stop");
  const worst = stops[0] ?? findings.toSorted((a, b) => b.count - a.count)[0];
  const copied = run.copiedSteps > 0 ? `, after ${count(run.copiedSteps, "copied step")}` : "";
  const source = run.id === run.file ? run.format : `${run.format}, ${plainText(run.file)}`;

  const sentences = [worst ? findingSentence(worst, language) : "No findings."];
  if (isStopped(run)) {
    const after = describeSpending(spendingAfterStops(run.steps));
    sentences.push(`After ${stops.length === 1 ? "the stop" : `its ${stops.length} stops`}: ${after}.`);
  }
  sentences.push(...remindersSentence(countReminders(run.steps)));
  return [
    ...terminal.wrap(terminal.paint("bold", plainText(run.id))),
    ...terminal.wrap(terminal.paint("dim", `${describeSpending(spendingOf(run.steps))}${copied} (${source})`), INDENT),
    timeline(run.steps, terminal, INDENT),
    ...sentences.flatMap((sentence) => terminal.wrap(sentence, INDENT)),
  ];
}

export function findingSentence(finding: Finding, language: Language): string {
  return `${ACTIONS[finding.action]} at step ${finding.step}: ${plainText(describeFinding(finding, language))}`;
}

export function remindersSentence({ recorded, recovered }: Reminders): string[] {
  return recorded > 0 ? [`Recovered after ${recovered} of ${count(recorded, "recorded reminder")}.`] : [];
}
