import { createHash } from "node:crypto";
import { access, constants, copyFile, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { HistoryEntry } from "../options/types.ts";
import type { HistoryStore, StoredHistory } from "../run/history.ts";

/** Version 2 added `project`. An entry of version 1 has none, and holds in every project. */
const VERSION = 2;

type Line = HistoryEntry & { project?: string | undefined };

/** A project that is never opened again would otherwise keep its entries for ever. */
const MAX_LINES = 2000;

/** An entry is a flat object, so it can be found whatever damage lies around it. */
const FLAT_OBJECT = /\{[^{}]*\}/g;

/** A killed process's lock goes stale after 5 s, the library's minimum, so the retries last longer than that. */
const LOCK_OPTIONS = { realpath: false, stale: 5000, retries: { retries: 100, minTimeout: 20, maxTimeout: 100 } };

/**
 * The user's history in `unloop-history.jsonl`, one entry a line, shared by all their processes. A pattern holds only in
 * the project where it was stopped, since `npm test` is another call elsewhere. That is the one scope, so keys are
 * ignored. Writing needs the package `proper-lockfile`, which an adapter that uses this class depends on.
 */
export class HistoryFile implements HistoryStore {
  readonly path: string;
  readonly #folder: string;
  readonly #project: string | undefined;
  readonly #onProblem: (problem: string) => void;

  /** `project` is its folder, of which the file holds a hash. Without it, what is stored holds in every project. */
  constructor(folder: string, onProblem: (problem: string) => void, project?: string) {
    this.#project = project && createHash("sha256").update(project).digest("hex").slice(0, 12);
    this.path = join(folder, "unloop-history.jsonl");
    this.#folder = folder;
    this.#onProblem = onProblem;
  }

  async get(): Promise<StoredHistory> {
    const { lines } = await this.#read();
    return { version: 1, entries: lines.filter(this.#holdsHere).map(({ project: _, ...entry }) => entry) };
  }

  /** Call it under the lock. */
  async set(_key: string, { entries }: StoredHistory): Promise<void> {
    const { lines } = await this.#read();
    const here = lines.filter(this.#holdsHere);
    const asLine = (entry: HistoryEntry): Line =>
      here.find(({ pattern, stoppedAt }) => pattern === entry.pattern && stoppedAt === entry.stoppedAt) ?? {
        ...entry,
        project: this.#project,
      };
    await this.#write([...lines.filter((line) => !this.#holdsHere(line)), ...entries.map(asLine)]);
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
      const { lines, isDamaged } = await this.#read();
      if (!isDamaged) return;
      await copyFile(this.path, `${this.path}.damaged`);
      await this.#write(lines);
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
      if (forgotten.length > 0) await this.set("", { version: 1, entries: kept });
    });
    return forgotten;
  }

  #holdsHere = ({ project }: Line): boolean => project === undefined || project === this.#project;

  /** A reader, or the next process after a kill, sees the old file or the new one. */
  async #write(lines: Line[]): Promise<void> {
    const draft = `${this.path}.tmp`;
    const asText = (line: Line): string => `${JSON.stringify({ version: line.project ? VERSION : 1, ...line })}\n`;
    await writeFile(draft, lines.slice(-MAX_LINES).map(asText).join(""), { flush: true });
    await rename(draft, this.path);
  }

  async #read(): Promise<{ lines: Line[]; isDamaged: boolean }> {
    const text = await readFile(this.path, "utf8").catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return "";
      throw error;
    });
    // Every write starts with a read, so throwing also keeps a newer file from being overwritten.
    if ([...text.matchAll(/"version"\s*:\s*(\d+)/g)].some(([, version]) => Number(version) > VERSION)) {
      throw new Error(`${this.path} is from a newer release of unloop; update unloop, or delete the file`);
    }
    const lines: Line[] = [];
    const unread = text.replace(FLAT_OBJECT, (json) => {
      const line = parseLine(json);
      if (line) lines.push(line);
      return line ? "" : json;
    });
    return { lines, isDamaged: unread.trim() !== "" };
  }
}

function parseLine(json: string): Line | undefined {
  try {
    const { pattern, count, stoppedAt, project } = JSON.parse(json);
    const isDate = typeof stoppedAt === "string" && !Number.isNaN(Date.parse(stoppedAt));
    return typeof pattern === "string" && Number.isInteger(count) && isDate
      ? { pattern, count, stoppedAt, project }
      : undefined;
  } catch {
    return undefined;
  }
}
