import type { Readable } from "node:stream";
import manifest from "../package.json" with { type: "json" };
import { parseCommandLine, type ScanCommand } from "./command-line.ts";
import { HELP } from "./help.ts";
import { detailLines } from "./output/detail.ts";
import { jsonLine } from "./output/json-line.ts";
import { Overview } from "./output/overview.ts";
import { type Screen, Terminal } from "./output/terminal.ts";
import { pickRun } from "./pick-run.ts";
import { scanPaths } from "./scan/scan-paths.ts";
import { Totals } from "./totals.ts";

const EXIT = { clear: 0, stopped: 1, failed: 2 };

export interface Streams {
  stdin: Readable;
  stdout: Screen;
  stderr: Screen;
}

/** Runs a command line, and returns the exit code. */
export async function main(args: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams.stdout, streams.stderr);
  let stopped = false;
  try {
    const command = await parseCommandLine(args);
    if (command.type === "help") await terminal.print(HELP);
    else if (command.type === "version") await terminal.print(manifest.version);
    else if (command.type === "misuse") for (const problem of command.problems) terminal.fail(problem);
    else stopped = await runScan(command, streams.stdin, terminal);
  } catch (error) {
    // Left uncaught, it would end the process with the exit code of a stopped run.
    terminal.fail((error as Error).message);
  }
  if (terminal.hasFailed) return EXIT.failed;
  return stopped ? EXIT.stopped : EXIT.clear;
}

/** Returns whether a run that was asked for would have been stopped. */
async function runScan(command: ScanCommand, stdin: Readable, terminal: Terminal): Promise<boolean> {
  const { show, json, all, html } = command;
  // These two take a while to load, and most scans need neither.
  const redact = command.redact ? (await import("./redact.ts")).createRedactor() : undefined;
  const report = html ? new (await import("./html/report.ts")).HtmlReport(html, command.redact) : undefined;
  const overview = json || show !== undefined ? undefined : new Overview(terminal, all);
  const totals = new Totals();

  const runs = scanPaths(command, stdin, terminal, () => totals.unreadFiles++);
  for await (const found of show === undefined ? runs : [await pickRun(runs, show, command.redact)]) {
    const run = redact?.(found) ?? found;
    totals.add(run);
    report?.add(run);
    if (overview) overview.add(run);
    else if (!terminal.isClosed) await terminal.print(json ? jsonLine(run) : detailLines(run, terminal).join("\n"));
    if (terminal.isClosed && !report) break;
  }

  if (overview && totals.runs > 0) await terminal.print(overview.text(totals));
  if (report && totals.runs > 0) {
    await report.write(totals, terminal.hasFailed);
    terminal.note(command.redact ? "wrote the report" : `wrote the report to ${html}`);
  }
  return totals.stoppedRuns > 0;
}
