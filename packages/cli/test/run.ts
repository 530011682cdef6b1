import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { main } from "../src/main.ts";

export const FIXTURES = join(import.meta.dirname, "fixtures");
export const fixture = (name) => readFileSync(join(FIXTURES, name), "utf8");

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
export const parseLines = (lines) => lines.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

const asBytes = (content) =>
  Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));

/** A folder with these files, which is gone after the test. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "unloop-cli-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), asBytes(content));
  }
  return folder;
}

/** Runs the command in this process. `input` is standard input, and `screen` makes the outputs a terminal. */
export async function unloop(args, { input = "", screen = {} } = {}) {
  const [stdout, stderr] = [0, 1].map(() => Object.assign(new PassThrough(), screen));
  const written = Promise.all([text(stdout), text(stderr)]);
  const stdin = input instanceof Readable ? input : Readable.from([asBytes(input)]);
  const code = await main(args, { stdin, stdout, stderr });
  stdout.end();
  stderr.end();
  const [out, err] = await written;
  return { code, stdout: out, stderr: err };
}

export async function scanPaths(...args) {
  const result = await unloop(["scan", "--json", ...args]);
  return { ...result, runs: parseLines(result.stdout) };
}

export async function scanInput(input, ...flags) {
  const result = await unloop(["scan", "--json", "-", ...flags], { input });
  const runs = parseLines(result.stdout);
  return { ...result, runs, run: runs[0] };
}

export const verdicts = (run) => run.findings.map(({ action, step }) => `${action} ${step}`);
export const LADDER = ["remind 3", "remind 5", "remind 8", "stop 10"];

const HOSTS_VARIABLES =
  /^(PI_CODING_AGENT_|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME|COPILOT_HOME|CLINE_|OPENCODE_DB|XDG_|APPDATA|UNLOOP_)/;

/** Makes a folder with only these files the home, until `vi.unstubAllEnvs`. */
export function emptyHome(files) {
  const home = folderWith(files);
  for (const name of Object.keys(process.env)) if (HOSTS_VARIABLES.test(name)) vi.stubEnv(name, undefined);
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  return home;
}
