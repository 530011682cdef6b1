import { existsSync, statSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import type { Host } from "./hosts.ts";
import { describeFailure } from "./input-error.ts";

export const STANDARD_INPUT = "-";
const SKIPPED_FOLDERS = ["node_modules", ".git"];
/** These name a file that only this process has open. */
const OWN_DESCRIPTOR = /^\/(?:dev\/(?:stdin$|fd\/)|proc\/self\/)/;
/** OpenClaw saves a copy of a session under such a name before it compacts the session. */
const CHECKPOINT = /\.checkpoint\.[\w-]+\.jsonl/;

const DATABASE_NAME = /\.(?:db|sqlite3?)$/i;

export interface InputFile {
  path: string;
  /** What messages call it: its path or, with `--redact`, its place among the files. */
  label: string;
  /** The coding agent in whose folder it lies. */
  host?: Host | undefined;
  /** In bytes. */
  size: number;
  /** The user asked for this very file. One that was met in a folder or through a glob may be unrelated. */
  named: boolean;
  /** When it was last written, in milliseconds since 1970. A pipe has no such time. */
  savedAt?: number | undefined;
  /** Standard input, or a path such as the one that a shell gives for `<(command)`. */
  isPipe: boolean;
}

interface Search {
  /** The user gave these paths. */
  named: boolean;
  redact: boolean;
  /** Is told of paths that cannot be listed. */
  fail(message: string): void;
}

/** The files in a host's folder that match its patterns. */
export async function findSessions(folder: string, patterns: string[]): Promise<string[]> {
  const matches = await glob(patterns, { cwd: folder, dot: true, expandDirectories: false, caseSensitiveMatch: false });
  return matches.sort(originalsFirst).map((match) => join(folder, match));
}

/** Each file once, in the order given, and by name inside a folder. */
export async function findFiles(paths: string[], { named: areNamed, redact, fail }: Search): Promise<InputFile[]> {
  const files = new Map<string, InputFile>();
  const folders = new Set<string>();
  const labelOf = (path: string): string => (redact ? `file ${files.size + 1}` : path);

  async function add(path: string, named: boolean): Promise<void> {
    // A link to nothing is not a transcript.
    if (!named && !existsSync(path)) return;
    try {
      const stats = await stat(path, { bigint: true });
      const identity = `${stats.dev}:${stats.ino}`;
      if (stats.isDirectory() && !folders.has(identity)) {
        folders.add(identity);
        for (const name of (await readdir(path)).sort(originalsFirst)) {
          if (!SKIPPED_FOLDERS.includes(name)) await add(join(path, name), false);
        }
      } else if (named ? !stats.isDirectory() : stats.isFile() && !files.has(identity)) {
        const isPipe = !stats.isFile() || OWN_DESCRIPTOR.test(path);
        const savedAt = isPipe ? undefined : Math.max(Number(stats.mtimeMs), lastWriteToLogOf(path));
        files.set(identity, { path, label: labelOf(path), named, isPipe, savedAt, size: Number(stats.size) });
      }
    } catch (error) {
      fail(describeFailure(redact ? "a path" : path, error));
    }
  }

  for (const path of paths) {
    if (path === STANDARD_INPUT) files.set(path, { path, label: path, named: true, isPipe: true, size: 0 });
    else if (existsSync(path) || !isDynamicPattern(path)) await add(path, areNamed);
    else {
      const matches = await glob(path, { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(path) });
      if (matches.length === 0) fail(`${redact ? "a pattern" : path}: no file matches`);
      for (const match of matches.sort(originalsFirst)) await add(match, false);
    }
  }
  return [...files.values()];
}

/** SQLite keeps a database's latest writes in a file beside it. */
function lastWriteToLogOf(path: string): number {
  return (DATABASE_NAME.test(path) && statSync(`${path}-wal`, { throwIfNoEntry: false })?.mtimeMs) || 0;
}

/** By name, with checkpoints last: a step is counted with the first run that holds it. */
function originalsFirst(a: string, b: string): number {
  return Number(CHECKPOINT.test(a)) - Number(CHECKPOINT.test(b)) || (a < b ? -1 : 1);
}
