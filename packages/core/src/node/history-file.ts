import { access, constants, copyFile, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { HistoryEntry } from "../options/types.ts";
import type { HistoryStore, StoredHistory } from "../run/history.ts";

const VERSION = 1;

/** An entry is a flat object, so it can be found whatever damage lies around it. */
const FLAT_OBJECT = /\{[^{}]*\}/g;

/** A killed process's lock goes stale after 5 s, the library's minimum, so the retries last longer than that. */
const LOCK_OPTIONS = { realpath: false, stale: 5000, retries: { retries: 100, minTimeout: 20, maxTimeout: 100 } };

/**
 * The user's history in `unloop-history.jsonl`, one entry a line, shared by all their processes. It has one scope, so
 * keys are ignored. Writing needs the package `proper-lockfile`, which an adapter that uses this class depends on.
 */
export class HistoryFile implements HistoryStore {
  readonly path: string;
  readonly #folder: string;
  readonly #onProblem: (problem: string) => void;

  constructor(folder: string, onProblem: (problem: string) => void) {
    this.path = join(folder, "unloop-history.jsonl");
    this.#folder = folder;
    this.#onProblem = onProblem;
  }

  async get(): Promise<StoredHistory> {
    return (await this.#read()).history;
  }

  /** Call it under the lock. A reader, or the next process after a kill, sees the old file or the new one. */
  async set(_key: string, { entries }: StoredHistory): Promise<void> {
    const draft = `${this.path}.tmp`;
    const lines = entries.map((entry) => `${JSON.stringify({ version: VERSION, ...entry })}\n`);
    await writeFile(draft, lines.join(""), { flush: true });
    await rename(draft, this.path);
  }

  async lock(_key: string, update: () => Promise<void>): Promise<void> {
    // Most sessions never write, and the library hooks the process's signals when it loads.
    const { default: lockfile } = await import("proper-lockfile");
    await mkdir(this.#folder, { recursive: true });
    // The library would retry for ten seconds in a folder that can never take its lock.
    await access(this.#folder, constants.W_OK);
    const onCompromised = (error: Error): void => this.#onProblem(`lost the lock on ${this.path}: ${error.message}`);
    const release = await lockfile.lock(this.path, { ...LOCK_OPTIONS, onCompromised });
    await update().finally(release);
  }

  /** Rewrites a damaged file from its readable entries, so that the notice is not repeated at every start. */
  async repair(): Promise<void> {
    if (!(await this.#read()).isDamaged) return;
    await this.lock("", async () => {
      const { history, isDamaged } = await this.#read();
      if (!isDamaged) return;
      await copyFile(this.path, `${this.path}.damaged`);
      await this.set("", history);
      this.#onProblem(
        `${this.path} was damaged; its readable entries are kept, and the original is in ${this.path}.damaged`,
      );
    });
  }

  forget(): Promise<void> {
    return this.lock("", async () => {
      for (const suffix of ["", ".damaged", ".tmp"]) await rm(this.path + suffix, { force: true });
    });
  }

  /** Forgets the patterns of the latest stop, which share their time, and returns them. */
  async forgetLast(): Promise<HistoryEntry[]> {
    let forgotten: HistoryEntry[] = [];
    await this.lock("", async () => {
      const { entries } = await this.get();
      forgotten = entries.filter(({ stoppedAt }) => stoppedAt === entries.at(-1)?.stoppedAt);
      const kept = entries.filter((entry) => !forgotten.includes(entry));
      if (forgotten.length > 0) await this.set("", { version: VERSION, entries: kept });
    });
    return forgotten;
  }

  async #read(): Promise<{ history: StoredHistory; isDamaged: boolean }> {
    const text = await readFile(this.path, "utf8").catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return "";
      throw error;
    });
    // Every write starts with a read, so throwing also keeps a newer file from being overwritten.
    if ([...text.matchAll(/"version"\s*:\s*(\d+)/g)].some(([, version]) => Number(version) > VERSION)) {
      throw new Error(`${this.path} is from a newer release of unloop; update unloop, or delete the file`);
    }
    const entries: HistoryEntry[] = [];
    const unread = text.replace(FLAT_OBJECT, (json) => {
      const entry = parseEntry(json);
      if (entry) entries.push(entry);
      return entry ? "" : json;
    });
    return { history: { version: VERSION, entries }, isDamaged: unread.trim() !== "" };
  }
}

function parseEntry(json: string): HistoryEntry | undefined {
  try {
    const { pattern, count, stoppedAt } = JSON.parse(json);
    const isDate = typeof stoppedAt === "string" && !Number.isNaN(Date.parse(stoppedAt));
    return typeof pattern === "string" && Number.isInteger(count) && isDate ? { pattern, count, stoppedAt } : undefined;
  } catch {
    return undefined;
  }
}
