import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import type { ScanCommand } from "../command-line.ts";
import { findFiles, findSessions, type InputFile } from "../input/find-files.ts";
import { findHosts, foldersToSearch, hostOf } from "../input/hosts.ts";
import { count, describeTime } from "../output/figures.ts";
import type { Terminal } from "../output/terminal.ts";
import { CountOnce } from "./count-once.ts";
import { scanFiles } from "./pool.ts";
import type { ScannedRun } from "./scanned-run.ts";
import type { HostSettings, Settings } from "./settings.ts";

/** A folder of plain conversations should not bury the other messages. */
const UNREAD_RUNS_NAMED = 3;

/**
 * Yields the runs that the command asks for, and tells the terminal of everything else that it meets. `onUnreadFile`
 * hears of each file that could not be read in full.
 */
export async function* scanPaths(
  command: ScanCommand,
  stdin: Readable,
  terminal: Terminal,
  onUnreadFile: () => void,
): AsyncGenerator<ScannedRun> {
  const { settings, project, since, show, json, html, redact } = command;
  const found = await findInput(command, terminal);
  const files = found.filter(({ savedAt = Infinity }) => since === undefined || savedAt >= since);
  const withFailures = html !== undefined || (!json && show === undefined);
  const request = { settings, project, textFor: html === undefined ? show : "", withFailures };
  const countOnce = new CountOnce(since);
  const seen = {
    files: 0,
    runs: 0,
    unread: 0,
    uncounted: 0,
    skipped: 0,
    inOtherProjects: 0,
    old: found.length - files.length,
  };
  const noted = new Set<string>();

  function noteOnce(notes: string[]): void {
    for (const note of notes) if (!noted.has(note) && noted.add(note)) terminal.note(note);
  }

  function* counted(runs: ScannedRun[]): Generator<ScannedRun> {
    for (const run of runs) {
      seen[run.isOld ? "old" : "runs"]++;
      if (run.isOld) continue;
      if (run.isBudgetUncounted) seen.uncounted++;
      if (run.unread && ++seen.unread <= UNREAD_RUNS_NAMED) terminal.note(unreadWarning(run, redact));
      yield run;
    }
  }

  noteOnce(modeNotes(settings));
  for await (const results of scanFiles(files, stdin, request)) {
    seen.files++;
    for await (const result of results) {
      if (result.type === "run") yield* counted(countOnce.add(result.run));
      else if (result.type === "skipped") seen.skipped++;
      else if (result.type === "other project") seen.inOtherProjects++;
      else if (result.type === "host's settings") noteOnce(settingsNotes(result, redact));
      else if (result.type === "warning") terminal.note(`warning: ${result.message}`);
      else terminal.fail(result.message);
      if (result.type === "unreadable" || (result.type === "warning" && result.isLoss)) onUnreadFile();
      terminal.showProgress(`Scanning file ${seen.files} of ${files.length}: ${count(seen.runs, "run")}`);
    }
  }
  yield* counted(countOnce.finish());

  terminal.eraseProgress();
  const unnamed = seen.unread - UNREAD_RUNS_NAMED;
  if (unnamed > 0) terminal.note(`warning: the calls or results of ${count(unnamed, "more run")} could not be read`);
  if (seen.uncounted > 0) {
    terminal.note(
      `warning: in ${count(seen.uncounted, "run")}, the budget leaves out steps whose usage or price is not known`,
    );
  }
  if (seen.skipped > 0) terminal.note(`skipped ${count(seen.skipped, "file")} with no run in a known format`);
  if (seen.runs > 0 || terminal.hasFailed) return;
  const period = since === undefined ? "" : ` since ${describeTime(since)}`;
  if (seen.inOtherProjects > 0) {
    const name = redact ? "" : ` "${project}"`;
    terminal.fail(`found ${count(seen.inOtherProjects, "run")}${period}, but none in the project${name}`);
  } else if (seen.old > 0) terminal.note(`found no runs${period}`);
  else if (command.paths.length === 0) terminal.fail("found no runs in those folders; name a file or folder to scan");
  else terminal.fail(`found no runs in ${redact ? "those paths" : command.paths.join(", ")}`);
}

async function findInput({ paths, redact }: ScanCommand, terminal: Terminal): Promise<InputFile[]> {
  const hosts = await findHosts();
  const search = { redact, fail: (message: string) => terminal.fail(message) };
  const sessions: string[] = [];
  for (const host of paths.length === 0 ? hosts : []) {
    for (const folder of foldersToSearch(host)) {
      const exists = existsSync(folder);
      terminal.note(
        `looking for ${host.name} sessions${redact ? "" : ` in ${folder}`}${exists ? "" : " (no such folder)"}`,
      );
      for (const path of exists ? await findSessions(folder, host.files) : []) sessions.push(path);
    }
  }
  const files = await findFiles(paths.length > 0 ? paths : sessions, { ...search, named: paths.length > 0 });
  return files.map((file) => ({ ...file, host: file.isPipe ? undefined : hostOf(file.path, hosts) }));
}

function settingsNotes(settings: HostSettings, redact: boolean): string[] {
  const { sources, problems } = settings;
  const notes = redact
    ? [sources[0] && "using a host's own settings", problems[0] && "warning: some of a host's settings are ignored"]
    : [
        ...sources.map((source) => `using the settings in ${source}`),
        ...problems.map((problem) => `warning: ${problem}`),
      ];
  return [...notes.flatMap((note) => note || []), ...modeNotes(settings)];
}

function modeNotes({ options: { mode = "stop" } }: Settings): string[] {
  return mode === "stop" ? [] : [`mode "${mode}" is set aside: a scan shows what mode "stop" would have done`];
}

function unreadWarning({ id, file, format, steps, unread }: ScannedRun, redact: boolean): string {
  const name = redact ? "a run" : id === file ? file : `${id} in ${file}`;
  return `warning: ${name}: ${unread} (${count(steps.length, "step")}, read as ${format}), so a loop would be missed`;
}
