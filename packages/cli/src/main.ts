import type { Readable } from "node:stream";
import manifest from "../package.json" with { type: "json" };
import { parseCommandLine, type ScanCommand } from "./command-line.ts";
import { HELP } from "./help.ts";
import { findFiles } from "./input/find-files.ts";
import { piSessionsFolder } from "./input/pi-sessions.ts";
import { detailLines } from "./output/detail.ts";
import { count } from "./output/figures.ts";
import { jsonLine } from "./output/json-line.ts";
import { printOverview } from "./output/overview.ts";
import { type Screen, Terminal } from "./output/terminal.ts";
import { pickRun } from "./pick-run.ts";
import { createScanner, isStopped, type ScannedRun } from "./scan.ts";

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
  const { options, show, json, all } = command;
  if (options.mode && options.mode !== "stop") {
    terminal.note(`mode "${options.mode}" is set aside: a scan shows what mode "stop" would have done`);
  }
  const runs = scanPaths(command, stdin, terminal);
  if (show !== undefined) {
    const run = await pickRun(runs, show);
    await terminal.print(json ? jsonLine(run) : detailLines(run, terminal, options.language).join("\n"));
    return isStopped(run);
  }
  if (!json) return printOverview(runs, terminal, { all, language: options.language });
  let stopped = false;
  for await (const run of runs) {
    stopped ||= isStopped(run);
    await terminal.print(jsonLine(run));
    if (terminal.isClosed) break;
  }
  return stopped;
}

/** Yields the runs, and tells the terminal of everything else that it meets. */
async function* scanPaths(command: ScanCommand, stdin: Readable, terminal: Terminal): AsyncGenerator<ScannedRun> {
  const paths = command.paths.length > 0 ? command.paths : [await piSessionsFolder()];
  if (command.paths.length === 0) terminal.note(`no path given, so scanning Pi's sessions in ${paths[0]}`);
  const files = await findFiles(paths, (message) => terminal.fail(message));
  const scanFile = createScanner(command.options, stdin);
  let runs = 0;
  let skipped = 0;
  for (const [index, file] of files.entries()) {
    for await (const result of scanFile(file)) {
      if (result.type === "run") {
        runs++;
        yield result.run;
      } else if (result.type === "skipped") skipped++;
      else if (result.type === "warning") terminal.note(`warning: ${result.message}`);
      else terminal.fail(result.message);
      terminal.showProgress(`Scanning file ${index + 1} of ${files.length}: ${count(runs, "run")}`);
    }
  }
  terminal.eraseProgress();
  if (skipped > 0) terminal.note(`skipped ${count(skipped, "file")} with no run in a known format`);
  if (runs === 0 && !terminal.hasFailed) terminal.fail(`found no runs in ${paths.join(", ")}`);
}
