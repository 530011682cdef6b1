import { isRecord } from "../options/readers.ts";
import { isHistoryEntry } from "../options/rules.ts";
import type { HistoryEntry } from "../options/types.ts";
import { withDeadline } from "./deadline.ts";

/** A key-value store of plain JSON, with one key a scope. A `Map` is one. Either method may be async. */
export interface HistoryStore {
  /** The value last set, or nothing. */
  get(key: string): unknown;
  set(key: string, value: StoredHistory): unknown;
  /** Runs `update`, a get and then a set, while no other process updates this key. */
  lock?(key: string, update: () => Promise<void>): Promise<unknown>;
}

export interface StoredHistory {
  version: 1;
  entries: HistoryEntry[];
}

const MAX_ENTRIES = 200;
/** After 30 days, whatever blocked the agent has most likely changed. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

/** History only makes a stop come sooner, so it is not worth keeping a run waiting for longer. */
export const STORE_DEADLINE_MS = 2000;

/** Returns the entries that have not expired. `damaged` is told of entries that had to be skipped. */
export async function readHistory(
  store: HistoryStore,
  key: string,
  now: number,
  damaged: (error: Error) => void,
): Promise<HistoryEntry[]> {
  const stored = await store.get(key);
  if (stored === undefined || stored === null) return [];
  // Throwing also keeps writeHistory from overwriting what a newer release stored.
  if (!isRecord(stored) || stored.version !== 1 || !Array.isArray(stored.entries)) {
    throw new Error("the stored history is damaged, or from a newer release of unloop");
  }
  const readable = stored.entries.filter(isHistoryEntry);
  const skipped = stored.entries.length - readable.length;
  if (skipped > 0) damaged(new Error(`skipped ${skipped} damaged of ${stored.entries.length} history entries`));
  return readable.filter((entry) => now - Date.parse(entry.stoppedAt) < LIFETIME_MS);
}

/**
 * The last write under way to each key, so that concurrent runs in this process do not overwrite each other's entries.
 */
const lastWrites = new WeakMap<HistoryStore, Map<string, Promise<unknown>>>();

/** A write that the store has not finished by its deadline rejects, and no longer holds up the next one. */
export async function writeHistory(
  store: HistoryStore,
  key: string,
  now: number,
  patterns: string[],
  damaged: (error: Error) => void,
): Promise<void> {
  const update = async (): Promise<void> => {
    const known = await readHistory(store, key, now, damaged);
    const added = patterns.map((pattern) => ({
      pattern,
      count: (known.find((entry) => entry.pattern === pattern)?.count ?? 0) + 1,
      stoppedAt: new Date(now).toISOString(),
    }));
    const kept = known.filter((entry) => !patterns.includes(entry.pattern));
    await store.set(key, { version: 1, entries: [...kept, ...added].slice(-MAX_ENTRIES) });
  };
  const queue = lastWrites.get(store) ?? new Map<string, Promise<unknown>>();
  lastWrites.set(store, queue);
  const write = Promise.allSettled([queue.get(key)]).then(() =>
    withDeadline(() => store.lock?.(key, update) ?? update(), STORE_DEADLINE_MS),
  );
  queue.set(key, write);
  try {
    await write;
  } finally {
    if (queue.get(key) === write) queue.delete(key);
  }
}
