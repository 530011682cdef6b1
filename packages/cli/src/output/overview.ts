import { plainText } from "@unloop/core/display";
import { findingsOf, isStopped, type ScannedRun, stepsIn } from "../scan/scanned-run.ts";
import type { Share, Totals } from "../totals.ts";
import { count, describeSpending, percent, whole } from "./figures.ts";
import { summaryLines } from "./run-summary.ts";
import { caveats, installLines, remindersSentences, repeatedWorkSentence, scannedSentence } from "./sentences.ts";
import { clip, type Terminal } from "./terminal.ts";
import { legend } from "./timeline.ts";

const WORST_RUNS = 10;
const ROWS_IN_A_LIST = 5;
const NAME_COLUMNS = 40;
const INDENT = "  ";

interface Listed {
  stopped: boolean;
  stepsInLoops: number;
  /** Only the lines are kept, so that memory does not grow with the transcripts. */
  lines: string[];
}

/** The usual output of a scan: the worst runs, what the loops cost, and what to fix. */
export class Overview {
  readonly #terminal: Terminal;
  readonly #limit: number;
  readonly #listed: Listed[] = [];
  #runsToList = 0;

  constructor(terminal: Terminal, listsAll: boolean) {
    this.#terminal = terminal;
    this.#limit = listsAll ? Infinity : WORST_RUNS;
  }

  add(run: ScannedRun): void {
    if (run.loops.length === 0 && findingsOf(run).length === 0) return;
    this.#runsToList++;
    const rank = { stopped: isStopped(run), stepsInLoops: stepsIn(run, ...run.loops).length };
    const place = this.#listed.findLastIndex((other) => compare(other, rank) >= 0) + 1;
    if (place < this.#limit) this.#listed.splice(place, 0, { ...rank, lines: summaryLines(run, this.#terminal) });
    if (this.#listed.length > this.#limit) this.#listed.pop();
  }

  text(totals: Totals): string {
    const terminal = this.#terminal;
    const wrap = (sentences: string[]): string[] => sentences.flatMap((sentence) => terminal.wrap(sentence));
    const paragraphs = [
      ...this.#listed.map(({ lines }) => lines),
      this.#listed.length > 0 ? legend(terminal) : [],
      wrap([terminal.paint("bold", headline(totals)), ...figures(totals), ...caveats(totals)]),
      this.#section("Failures that recur most", failureRows(totals)),
      this.#section("Loops by tool", shareRows(totals.wasteByTool(ROWS_IN_A_LIST))),
      this.#section("Loops by model", shareRows(totals.wasteByModel(ROWS_IN_A_LIST))),
      wrap(this.#nextSteps(totals)),
    ];
    return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
  }

  #section(title: string, rows: string[]): string[] {
    if (rows.length === 0) return [];
    const terminal = this.#terminal;
    return [...terminal.wrap(terminal.paint("bold", title)), ...rows.map((row) => clip(INDENT + row, terminal.width))];
  }

  #nextSteps(totals: Totals): string[] {
    const listed = this.#listed.length;
    if (listed === 0) return [];
    const isCut = this.#runsToList > listed;
    return [
      ...(isCut ? [`The worst ${listed} runs are listed; --all lists all ${whole(this.#runsToList)}.`] : []),
      "To open a run, add --show <id>. For a report to share, add --html report.html.",
      ...installLines(totals).map(
        ({ host, line }) => `To guard ${host}, with $UNLOOP as your clone of unloop:\n${line}`,
      ),
    ];
  }
}

/** Positive when `a` is the worse run. */
function compare(a: Omit<Listed, "lines">, b: Omit<Listed, "lines">): number {
  return Number(a.stopped) - Number(b.stopped) || a.stepsInLoops - b.stepsInLoops;
}

function headline({
  loops,
  runs,
  runsWithLoops,
  runsWithFindings,
  unreadRuns,
  unreadFiles,
  inLoops,
  spent,
}: Totals): string {
  if (loops > 0) {
    const share = `${percent(inLoops.steps, spent.steps)} of all steps`;
    return `${count(loops, "loop")} in ${count(runsWithLoops, "run")} cost ${describeSpending(inLoops)} (${share}).`;
  }
  if (runsWithFindings > 0) return "No loops.";
  if (unreadRuns === runs) return "Too little could be read to tell whether there is a loop.";
  return unreadRuns + unreadFiles > 0 ? "Nothing was found in what could be read." : "No findings.";
}

function figures(totals: Totals): string[] {
  const { loops, stoppedRuns, runsStoppedOnSuspicion, runsWithFindings, afterStops } = totals;
  const sentences = [scannedSentence(totals)];
  if (loops === 0) sentences.push(repeatedWorkSentence(totals));
  if (runsWithFindings > 0) {
    const reminded = whole(runsWithFindings - stoppedRuns);
    sentences.push(`Would have stopped ${count(stoppedRuns, "run")}, and only reminded ${reminded}.`);
  }
  if (runsStoppedOnSuspicion > 0) {
    const runs = count(runsStoppedOnSuspicion, "run");
    sentences.push(`In ${runs} the stop is only suspected. Live, a judge would first be asked; a scan asks none.`);
  }
  if (afterStops.steps > 0) sentences.push(`Spent after a stop, in a loop or not: ${describeSpending(afterStops)}.`);
  return [...sentences, ...remindersSentences(totals.reminders)];
}

function failureRows(totals: Totals): string[] {
  const failures = totals.recurringFailures(ROWS_IN_A_LIST);
  return inColumns(
    failures.map(({ runs, times, tool, line, project }) => [
      `${count(runs, "run")}, ${count(times, "time")}`,
      plainText(`${tool}: ${line}${project ? ` (in ${project})` : ""}`),
    ]),
  );
}

function shareRows(shares: Share[]): string[] {
  return inColumns(shares.map(({ name, spent }) => [clip(plainText(name), NAME_COLUMNS), describeSpending(spent)]));
}

function inColumns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.map(([first, second]) => `${first.padEnd(width)}  ${second}`);
}
