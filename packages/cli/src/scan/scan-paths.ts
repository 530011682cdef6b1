import type { Readable } from "node:stream";
import type { ScanCommand } from "../command-line.ts";
import { findFiles, type InputFile } from "../input/find-files.ts";
import { findSessionFolders, isSessionFile } from "../input/session-folders.ts";
import { count, describeTime } from "../output/figures.ts";
import type { Terminal } from "../output/terminal.ts";
import { CountOnce } from "./count-once.ts";
import { scanFiles } from "./pool.ts";
import type { ScannedRun } from "./scanned-run.ts";

/** A folder of plain conversations should not bury the other messages. */
const RUNS_NAMED_FOR_NO_CALLS = 3;

/** Yields the runs that the command asks for, and tells the terminal of everything else that it meets. */
export async function* scanPaths(
  command: ScanCommand,
  stdin: Readable,
  terminal: Terminal,
): AsyncGenerator<ScannedRun> {
  const { options, project, since, show, html } = command;
  const { places, found } = await findInput(command.paths, terminal);
  const files = found.filter(({ savedAt = Infinity }) => since === undefined || savedAt >= since);
  const request = { options, project, textFor: html === undefined ? show : "" };
  const countOnce = new CountOnce(since);
  const seen = { files: 0, runs: 0, withNoCalls: 0, skipped: 0, inOtherProjects: 0, old: found.length - files.length };

  function* counted(run: ScannedRun | undefined): Generator<ScannedRun> {
    if (!run) return;
    if (run.isOld) {
      seen.old++;
      return;
    }
    seen.runs++;
    if (run.hasNoCalls && ++seen.withNoCalls <= RUNS_NAMED_FOR_NO_CALLS) terminal.note(noCallsWarning(run));
    yield run;
  }

  for await (const results of scanFiles(files, stdin, request)) {
    seen.files++;
    for await (const result of results) {
      if (result.type === "run") yield* counted(countOnce.add(result.run));
      else if (result.type === "skipped") seen.skipped++;
      else if (result.type === "other project") seen.inOtherProjects++;
      else if (result.type === "warning") terminal.note(`warning: ${result.message}`);
      else terminal.fail(result.message);
      terminal.showProgress(`Scanning file ${seen.files} of ${files.length}: ${count(seen.runs, "run")}`);
    }
  }
  for (const fork of countOnce.finish()) yield* counted(fork);

  terminal.eraseProgress();
  const unnamed = seen.withNoCalls - RUNS_NAMED_FOR_NO_CALLS;
  if (unnamed > 0) terminal.note(`warning: no call could be read in ${count(unnamed, "more run")}`);
  if (seen.skipped > 0) terminal.note(`skipped ${count(seen.skipped, "file")} with no run in a known format`);
  if (seen.runs > 0 || terminal.hasFailed) return;
  const period = since === undefined ? "" : ` since ${describeTime(since)}`;
  if (seen.inOtherProjects > 0) {
    terminal.fail(`found ${count(seen.inOtherProjects, "run")}${period}, but none in the project "${project}"`);
  } else if (seen.old > 0) terminal.note(`found no runs${period}`);
  else terminal.fail(`found no runs in ${places.join(", ")}`);
}

async function findInput(paths: string[], terminal: Terminal): Promise<{ places: string[]; found: InputFile[] }> {
  const fail = (message: string): void => terminal.fail(message);
  if (paths.length > 0) return { places: paths, found: await findFiles(paths, fail) };

  const folders = await findSessionFolders();
  for (const { host, path, exists } of folders) {
    terminal.note(`looking for ${host} sessions in ${path}${exists ? "" : " (no such folder)"}`);
  }
  const existing = folders.filter(({ exists }) => exists).map(({ path }) => path);
  const found = (await findFiles(existing, fail)).filter(({ path }) => isSessionFile(path));
  return { places: ["those folders; name a file or folder to scan"], found };
}

function noCallsWarning({ id, file, format, steps }: ScannedRun): string {
  const name = id === file ? file : `${id} in ${file}`;
  const cause = `no call could be read in its ${count(steps.length, "step")} (read as ${format})`;
  return `warning: ${name}: ${cause}, so a loop of calls would be missed`;
}
