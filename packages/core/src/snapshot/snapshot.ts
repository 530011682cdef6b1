import { hashText } from "../signature/hash.ts";
import type { State } from "../state.ts";
import { decodeState, encodeState } from "./codec.ts";
import { completeVersion2 } from "./early-version-2.ts";
import { migrateVersion1 } from "./version-1.ts";

const VERSION = 2;
/** Leaves room for the escapes that the text gets as a JSON string. */
const CROWDED_BYTES = 56_000;

/** Plain JSON, under 64 KB. Only `version` is public. */
export interface Snapshot {
  readonly version: number;
  readonly [key: string]: unknown;
}

/**
 * The state travels as one string, so that no store can reorder its keys or refuse a character in it, and one checksum
 * finds any damage.
 */
export function takeSnapshot(state: State): Snapshot {
  const stored = encodeState(state);
  let text = JSON.stringify(stored);
  // With every part full, the lines seen longest ago make room. Without them a verdict can only come later.
  if (new TextEncoder().encode(text).length > CROWDED_BYTES) {
    text = JSON.stringify({
      ...stored,
      memory: { ...stored.memory, lines: ["", stored.memory.lines[1]], parts: undefined },
    });
  }
  return { version: VERSION, state: text, checksum: hashText(text) };
}

/** Throws an error that names the cause. */
export function restoreSnapshot(snapshot: unknown): State {
  const { version, state: text, checksum } = snapshot as Snapshot;
  if (version > VERSION) throw new Error(`it has version ${version}, from a newer release of unloop; starting afresh`);
  if ((version !== 1 && version !== VERSION) || typeof text !== "string" || hashText(text) !== checksum) {
    throw new Error("it is damaged; starting afresh");
  }
  const stored = JSON.parse(text);
  return decodeState(version === 1 ? migrateVersion1(stored) : completeVersion2(stored));
}
