import type { AgentEvent, StepEvent } from "@unloop/core";
import type { Entry } from "./entry.ts";

/** One request's tokens, by how they are billed. */
export interface TokenCounts {
  /** Input that was neither read from a cache nor written to one. */
  input?: number | undefined;
  cacheRead?: number | undefined;
  cacheWrite?: number | undefined;
  /** The part of `cacheWrite` that is kept for an hour, which Anthropic prices higher. */
  cacheWriteForAnHour?: number | undefined;
  /** Reasoning included. */
  output?: number | undefined;
}

/** What a transcript records about one request to a model. Whatever it does not record is missing. */
export interface SavedRequest {
  model?: string | undefined;
  /** In milliseconds since 1970. */
  time?: number | undefined;
  tokenCounts?: TokenCounts | undefined;
  /** Input, cached input and output together. Default: the sum of `tokenCounts`. */
  tokens?: number | undefined;
  /** In US dollars. Default: an estimate from `model` and `tokenCounts`. */
  cost?: number | undefined;
  /** The same in a session and in every fork or copy of it, and different everywhere else. */
  identity?: string | undefined;
  /** The transcript says that it copied this request from the session that it was forked from. */
  isInherited?: boolean | undefined;
}

export interface SavedStep extends StepEvent, SavedRequest {}

export type SavedEvent =
  | SavedStep
  | Exclude<AgentEvent, StepEvent | { type: "usage" }>
  /** The guard spoke here when the transcript was recorded. It is not evidence. */
  | { type: "reminder" }
  /** The guard stopped the run here when the transcript was recorded. `words` holds what it said, if that was saved. */
  | { type: "stop"; words: string }
  /** A request that was paid for but is no step, such as the one that writes a summary. */
  | ({ type: "usage" } & SavedRequest);

/** What a host says that a session has cost so far, with its subagents and whatever else the host paid for. */
export interface Bill {
  /** In US dollars. */
  total: number;
  /** How many steps the session's own run had taken by then. */
  afterStep: number;
  /** When the host began to count, in milliseconds since 1970. */
  since?: number | undefined;
}

export interface Transcript {
  id?: string | undefined;
  /** The folder that the agent worked in. */
  project?: string | undefined;
  events: SavedEvent[];
  /** Where one bill covers several runs, the id of the run that has it: this one's own, or its parent's. */
  session?: string | undefined;
  /** Oldest first. */
  bills?: Bill[] | undefined;
  /** What the reader knows that it could not read, in words such as "no call could be read". */
  unread?: string | undefined;
}

export interface Database {
  hasTable(name: string): boolean;
  rows(query: string, ...values: unknown[]): Entry[];
}

export interface Format {
  name: string;
  /** Whether these entries, which may be only the first of a run, are in this format. */
  recognises(entries: Entry[]): boolean;
  /** What makes an entry unreadable, in words that finish "entry 3 …". */
  faultIn?(entry: Entry): string | undefined;
  /** Whether an entry only repeats others, and need not be kept while a long file is read. */
  isRedundant?(entry: Entry): boolean;
  /** A subagent's steps are a run of their own. `envelope` is the object that held the entries, if one did. */
  read(entries: Entry[], envelope?: Entry): Transcript[];
  /** The runs in a SQLite database, one at a time, each as a JSON file would hold it. */
  runsIn?(database: Database): Iterable<unknown>;
}
