import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import { describeFailure } from "./input-error.ts";

export const STANDARD_INPUT = "-";
const SKIPPED_FOLDERS = ["node_modules", ".git"];

export interface InputFile {
  path: string;
  /** The user asked for this very file. One that was met in a folder or through a glob may be unrelated. */
  named: boolean;
}

/** Each file once, in the order given, and by name inside a folder. `fail` is told of paths that cannot be listed. */
export async function findFiles(paths: string[], fail: (message: string) => void): Promise<InputFile[]> {
  const files = new Map<string, InputFile>();
  const folders = new Set<string>();

  async function add(path: string, named: boolean): Promise<void> {
    // A link to nothing is not a transcript.
    if (!named && !existsSync(path)) return;
    try {
      const stats = await stat(path, { bigint: true });
      const identity = `${stats.dev}:${stats.ino}`;
      if (stats.isDirectory() && !folders.has(identity)) {
        folders.add(identity);
        for (const name of (await readdir(path)).sort()) {
          if (!SKIPPED_FOLDERS.includes(name)) await add(join(path, name), false);
        }
      } else if (named ? !stats.isDirectory() : stats.isFile() && !files.has(identity)) {
        files.set(identity, { path, named });
      }
    } catch (error) {
      fail(describeFailure(path, error));
    }
  }

  for (const path of paths) {
    if (path === STANDARD_INPUT) files.set(path, { path, named: true });
    else if (existsSync(path) || !isDynamicPattern(path)) await add(path, true);
    else {
      const matches = await glob(path, { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(path) });
      if (matches.length === 0) fail(`${path}: no file matches`);
      for (const match of matches.sort()) await add(match, false);
    }
  }
  return [...files.values()];
}
