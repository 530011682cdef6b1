import { withDeadline } from "./deadline.ts";
import type { Evidence } from "./evidence.ts";
import { readHistory, STORE_DEADLINE_MS, writeHistory } from "./history.ts";
import type { RunInfo } from "./options.ts";

// A run's use of the caller's `store`, under the key of its `scope`. Neither function rejects.

/** Puts the stored patterns in force, beside those of the `history` option. */
export async function loadHistory<Info extends RunInfo>(
  evidence: Evidence<Info>,
  now: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { options, settings } = evidence;
  const { store } = options;
  if (!store || !isOn(evidence)) return;
  const fault = (error: unknown): void => evidence.fault("the history store", error);
  const read = async (): Promise<Awaited<ReturnType<typeof readHistory>>> => {
    const key = await keyOf(evidence);
    return key ? readHistory(store, key, now, fault) : [];
  };
  const stored = await withDeadline(read, STORE_DEADLINE_MS, signal).catch(fault);
  settings.history = new Set([...(options.history ?? []), ...(stored ?? [])].map((entry) => entry.pattern));
}

/** Stores the loop that a person has just stopped. Returns its patterns, or none if they were not stored. */
export async function rememberStopped<Info extends RunInfo>(evidence: Evidence<Info>, now: number): Promise<string[]> {
  const { store } = evidence.options;
  const patterns = evidence.core.guard.status().stoppedPatterns;
  if (!store || patterns.length === 0 || !isOn(evidence)) return [];
  const fault = (error: unknown): void => evidence.fault("the history store", error);
  const write = async (): Promise<string[]> => {
    const key = await keyOf(evidence);
    if (key) await writeHistory(store, key, now, patterns, fault);
    return key ? patterns : [];
  };
  // The run does not wait out a queue of writes. An abort does not cancel one: an interrupt is what it records.
  return (await withDeadline(() => write().catch(fault), STORE_DEADLINE_MS).catch(fault)) ?? [];
}

function isOn<Info extends RunInfo>({ settings, state }: Evidence<Info>): boolean {
  return settings.isOn("history") && settings.mode !== "off" && !state.isPaused;
}

async function keyOf<Info extends RunInfo>({ options: { scope }, info }: Evidence<Info>): Promise<string | undefined> {
  const name: unknown = typeof scope === "function" ? await scope(info) : scope;
  // Any object would read "[object Object]", and all users would share that history.
  if (name && typeof name === "object") throw new TypeError("scope must give a string, such as the user's id");
  return name ? `unloop:${name}` : undefined;
}
