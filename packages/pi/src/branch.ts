import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { ToolCall } from "@unloop/core";
import type { Entry } from "@unloop/core/adapter";
import { usageOf } from "./content.ts";
import { toEvents } from "./events.ts";
import { CUSTOM_TYPE, JUDGE_USAGE, MARKER_VERSION, type Marker, markersIn } from "./markers.ts";
import type { Message } from "./model-view.ts";
import { readEntry } from "./read-entry.ts";

/** The branch that Pi is on. Each entry is read once, and a marker is saved for whatever else a replay must know. */
export class Branch {
  /** Oldest first. */
  readonly markers: Marker[];
  readonly #pi: ExtensionAPI;
  readonly #saved: ExtensionContext["sessionManager"];
  readonly #read: unknown[] = [];
  #lastReadId: string | undefined;
  #readEarly: Message | undefined;

  constructor(pi: ExtensionAPI, { sessionManager }: ExtensionContext) {
    this.#pi = pi;
    this.#saved = sessionManager;
    this.markers = markersIn(sessionManager.getBranch());
  }

  mark(marker: Marker): void {
    this.markers.push(marker);
    this.#pi.appendEntry(CUSTOM_TYPE, { version: MARKER_VERSION, ...marker });
  }

  /** What Pi has saved since the last call, and then `early`, a message that it is about to save. */
  unread(early?: Message): Entry[] {
    const fresh: SessionEntry[] = [];
    let entry = this.#saved.getLeafEntry();
    while (entry && entry.id !== this.#lastReadId) {
      fresh.push(entry);
      entry = entry.parentId ? this.#saved.getEntry(entry.parentId) : undefined;
    }
    this.#lastReadId = fresh[0]?.id ?? this.#lastReadId;
    const unread: unknown[] = fresh.reverse().filter((saved) => !this.#wasReadEarly(saved));
    if (early) unread.push({ type: "message", message: early });
    this.#readEarly = early ?? this.#readEarly;
    return unread.flatMap((next) => [...readEntry(next, this.#read.push(next) - 1, this.#read), ...spentBy(next)]);
  }

  /** Each step's calls, with the timestamp of its response. */
  steps(): { calls: ToolCall[]; timestamp: number }[] {
    const timestamps: number[] = [];
    const events = [...toEvents(this.#read, { onStep: ({ timestamp }) => timestamps.push(Number(timestamp)) })];
    const steps = events.filter((event) => event.type === "step");
    return steps.map(({ calls }, index) => ({ calls, timestamp: timestamps[index] as number }));
  }

  /** Extensions may replace a message before it is saved, so it cannot be known by its identity. */
  #wasReadEarly(saved: SessionEntry): boolean {
    const { role, timestamp } = this.#readEarly ?? {};
    if (saved.type !== "message" || saved.message.role !== role || saved.message.timestamp !== timestamp) return false;
    this.#readEarly = undefined;
    return true;
  }
}

/** Summaries, and subagents that run in the background, spend outside any step. The run has counted its judge. */
function spentBy(entry: unknown): Entry[] {
  const { usage, kind } = Object(entry);
  const spent = kind !== JUDGE_USAGE && usageOf([usage]);
  return spent ? [{ type: "usage", usage: spent }] : [];
}
