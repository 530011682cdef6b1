import { countReminders } from "../recovery.ts";
import { findingsOf, isStopped, type ScannedRun } from "../scan.ts";
import { addSpending, NOTHING_SPENT, spendingAfterStops, spendingOf } from "../spending.ts";
import { count, describeSpending } from "./figures.ts";
import { type Language, remindersSentence, summaryLines } from "./run-summary.ts";
import type { Terminal } from "./terminal.ts";
import { legend } from "./timeline.ts";

const WORST_RUNS = 10;

interface Listed {
  stopped: boolean;
  stepsAfterStops: number;
  findings: number;
  lines: string[];
}

/** Prints the worst runs and the totals, and returns whether a run would have been stopped. */
export async function printOverview(
  runs: AsyncIterable<ScannedRun>,
  terminal: Terminal,
  { all, language }: { all: boolean; language: Language },
): Promise<boolean> {
  const totals = { runs: 0, flagged: 0, stopped: 0, spent: NOTHING_SPENT, after: NOTHING_SPENT };
  const reminders = { recorded: 0, recovered: 0 };
  const listed: Listed[] = [];
  const limit = all ? Infinity : WORST_RUNS;

  for await (const run of runs) {
    const after = spendingAfterStops(run.steps);
    const { recorded, recovered } = countReminders(run.steps);
    const rank = { stopped: isStopped(run), stepsAfterStops: after.steps, findings: findingsOf(run).length };
    totals.runs++;
    totals.spent = addSpending(totals.spent, spendingOf(run.steps));
    totals.after = addSpending(totals.after, after);
    reminders.recorded += recorded;
    reminders.recovered += recovered;
    if (rank.findings === 0) continue;
    totals.flagged++;
    if (rank.stopped) totals.stopped++;
    // Only the lines are kept, so that memory does not grow with the transcripts.
    const place = listed.findLastIndex((other) => compare(other, rank) >= 0) + 1;
    if (place < limit) listed.splice(place, 0, { ...rank, lines: summaryLines(run, terminal, language) });
    if (listed.length > limit) listed.pop();
  }
  if (totals.runs === 0) return false;

  const sentences = [`Scanned ${count(totals.runs, "run")}: ${describeSpending(totals.spent)}.`];
  if (totals.flagged === 0) sentences.push("No findings.");
  else
    sentences.push(
      `Would have stopped ${count(totals.stopped, "run")}, and only reminded ${totals.flagged - totals.stopped}.`,
    );
  if (totals.stopped > 0) {
    const share = ((100 * totals.after.steps) / totals.spent.steps).toFixed(1);
    sentences.push(`Spent after a stop: ${describeSpending(totals.after)} (${share}% of all steps).`);
  }
  sentences.push(...remindersSentence(reminders));
  if (totals.flagged > listed.length)
    sentences.push(`These are the worst ${listed.length}; --all lists all ${totals.flagged}.`);
  if (totals.flagged > 0) sentences.push("To open a run, add --show <id>.");

  const list = listed.length > 0 ? [...listed.flatMap(({ lines }) => [...lines, ""]), ...legend(terminal), ""] : [];
  await terminal.print([...list, ...sentences.flatMap((sentence) => terminal.wrap(sentence))].join("\n"));
  return totals.stopped > 0;
}

/** Positive when `a` is the worse run. */
function compare(a: Omit<Listed, "lines">, b: Omit<Listed, "lines">): number {
  return Number(a.stopped) - Number(b.stopped) || a.stepsAfterStops - b.stepsAfterStops || a.findings - b.findings;
}
