import { COMPLAINT_REACH } from "../signals/complaint.ts";
import { readRemark } from "../signature/complaint.ts";
import { hashText } from "../signature/hash.ts";
import type { Entry, Read } from "./entry.ts";
import { isNote } from "./note-text.ts";

export interface Reader<Message> {
  read: Read<Message>;
  /** For a host whose messages have ids. Without one, a message is known by itself, or by its text and call ids. */
  idOf?: ((message: Message) => string | undefined) | undefined;
  /** How many steps `read` would find. With it, the old turns of a long chat are counted without being read. */
  stepsIn?: ((message: Message) => number) | undefined;
  /** With it, the task of the turn before is found without reading that turn's steps. */
  mayBePrompt?: ((message: Message) => boolean) | undefined;
}

/** How far a list has been read. Plain JSON. */
export interface Cursor {
  /** Of the last message that was read. A cursor that an adapter migrates from its own format may lack it. */
  index?: number | undefined;
  key: string;
  /** How many of that message's entries were read. Some hosts add each step of a run to one message. Default: all. */
  entries?: number | undefined;
}

/** An entry and where it stands: `count` is its place among its message's entries, from 1. */
export interface Placed {
  entry: Entry;
  index: number;
  count: number;
}

export interface Unread {
  placed: Placed[];
  /** The model has lost earlier results since the last reading. */
  wasCompacted: boolean;
}

/** Finds what is new in a list of messages that grows, and may be trimmed, summarised or copied between readings. */
export class MessageList<Message> {
  cursor: Cursor | undefined;
  readonly #reader: Reader<Message>;
  #lastRead: Message | undefined;

  constructor(reader: Reader<Message>, cursor: Cursor | undefined) {
    this.#reader = reader;
    this.cursor = cursor;
  }

  /** What follows the cursor, or nothing when these messages do not go on from it. */
  unread(messages: readonly Message[]): Unread | undefined {
    const { cursor } = this;
    if (!cursor) return undefined;
    const index = this.#find(cursor, messages);
    // A summary may have replaced all that was read.
    if (index < 0) return this.#startsWithSummary(messages) ? this.afterRewrite(messages) : undefined;

    const entriesRead = cursor.entries ?? Number.POSITIVE_INFINITY;
    const placed = this.#from(index, messages).filter((next) => next.index > index || next.count > entriesRead);
    // A window that only slides keeps its length, and is no compaction.
    const { index: earlierIndex = index } = cursor;
    const wasCompacted = index < earlierIndex && (messages.length <= earlierIndex || this.#startsWithSummary(messages));
    return { placed, wasCompacted };
  }

  /** For a list in which the cursor is lost. Only its last response can be the answer to the last request. */
  afterRewrite(messages: readonly Message[]): Unread {
    const placed = this.#from(0, messages);
    return { placed: placed.slice(Math.max(0, lastResponseIn(placed))), wasCompacted: true };
  }

  /**
   * The end of a saved conversation that can still affect a verdict: from a person's last message, which clears the
   * evidence, and no further back than `reach`, unless it is a complaint. `stepsBefore` keeps the steps' numbers as they were.
   */
  recent(messages: readonly Message[], reach: Reach): { placed: Placed[]; stepsBefore: number } {
    let start = messages.length;
    let [steps, prompts] = [0, 0];
    while (start > 0 && steps < reach.steps && prompts < reach.prompts) {
      const entries = this.#entriesAt(--start, messages);
      steps += entries.filter(isStep).length;
      prompts += entries.filter(isFromPerson).length;
    }
    start = this.#earliestReport(start, messages);
    let stepsBefore = 0;
    for (let index = 0; index < start; index++) {
      stepsBefore +=
        this.#reader.stepsIn?.(messages[index] as Message) ?? this.#entriesAt(index, messages).filter(isStep).length;
    }
    return { placed: this.#from(start, messages), stepsBefore };
  }

  /** What a person wrote last before the message at `index`. */
  promptBefore(index: number, messages: readonly Message[]): string | undefined {
    for (let earlier = index - 1; earlier >= 0; earlier--) {
      if (this.#reader.mayBePrompt?.(messages[earlier] as Message) === false) continue;
      const prompt = this.#entriesAt(earlier, messages).findLast(isFromPerson);
      if (prompt) return prompt.text;
    }
    return undefined;
  }

  advanceTo({ index, count }: Placed, messages: readonly Message[]): void {
    this.cursor = { index, key: this.keyAt(index, messages), entries: count };
    this.#lastRead = messages[index];
  }

  /** A result's output is left out, since hosts clear old results to save tokens. */
  keyAt(index: number, messages: readonly Message[]): string {
    const id = this.#reader.idOf?.(messages[index] as Message);
    if (id !== undefined) return id;
    const [first] = this.#entriesAt(index, messages);
    const { type, text, id: resultId, calls } = Object(first);
    return String(hashText(JSON.stringify([type, text, resultId, calls?.map((call: { id: unknown }) => call.id)])));
  }

  /** A complaint at `start` is set beside a person's messages before it. Gives the first of those, or else `start`. */
  #earliestReport(start: number, messages: readonly Message[]): number {
    const prompt = start > 0 ? this.#entriesAt(start, messages).findLast(isFromPerson) : undefined;
    if (!prompt || !readRemark(prompt.text ?? "").subject) return start;
    let [earliest, steps, prompts] = [start, 0, 1];
    for (let index = start - 1; index >= 0; index--) {
      if (steps >= COMPLAINT_REACH.steps || prompts >= COMPLAINT_REACH.prompts) break;
      const entries = this.#entriesAt(index, messages);
      steps += entries.filter(isStep).length;
      if (entries.some(isFromPerson)) [earliest, prompts] = [index, prompts + 1];
    }
    return earliest;
  }

  /** Trimming moves a message towards the start, so that is where the search goes first. */
  #find({ index: earlierIndex = Number.POSITIVE_INFINITY, key }: Cursor, messages: readonly Message[]): number {
    const from = Math.min(earlierIndex, messages.length - 1);
    const itself = this.#lastRead === undefined ? -1 : messages.lastIndexOf(this.#lastRead, from);
    if (itself >= 0) return itself;
    for (let index = from; index >= 0; index--) if (this.keyAt(index, messages) === key) return index;
    for (let index = from + 1; index < messages.length; index++) if (this.keyAt(index, messages) === key) return index;
    return -1;
  }

  /** Only a system prompt or the task can come before a summary. */
  #startsWithSummary(messages: readonly Message[]): boolean {
    const isSummary = (_: Message, index: number): boolean =>
      this.#entriesAt(index, messages)[0]?.type === "compaction";
    return messages.slice(0, 3).some(isSummary);
  }

  #from(start: number, messages: readonly Message[]): Placed[] {
    return messages.slice(start).flatMap((_, offset) => {
      const index = start + offset;
      return this.#entriesAt(index, messages).map((entry, place) => ({ entry, index, count: place + 1 }));
    });
  }

  #entriesAt(index: number, messages: readonly Message[]): Entry[] {
    return this.#reader.read(messages[index] as Message, index, messages);
  }
}

/** How far back a replay goes: to this many of a person's messages, or this many steps. */
export interface Reach {
  prompts: number;
  steps: number;
}

/** Without a last step that still waits for results, such as those of calls that a person has yet to approve. */
export function withoutOpenStep(placed: Placed[]): Placed[] {
  const start = lastResponseIn(placed);
  const entries = placed.slice(Math.max(0, start)).map(({ entry }) => entry);
  const calls = entries.flatMap((entry) => (entry.type === "response" ? (entry.calls ?? []) : []));
  const isOpen = calls.length > entries.filter(({ type }) => type === "result").length;
  return isOpen && !entries.some(({ type }) => type === "user") ? placed.slice(0, Math.max(0, start)) : placed;
}

function lastResponseIn(placed: Placed[]): number {
  return placed.findLastIndex(({ entry }) => entry.type === "response" && !entry.continues);
}

function isStep(entry: Entry): boolean {
  return entry.type === "step" || (entry.type === "response" && !entry.continues && !entry.mark?.last);
}

function isFromPerson(entry: Entry): entry is Entry & { type: "user" } {
  return entry.type === "user" && !entry.automated && !isNote(entry.text ?? "");
}
