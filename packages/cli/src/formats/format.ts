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
  | Exclude<AgentEvent, StepEvent>
  /** The guard spoke here when the transcript was recorded. It is not evidence. */
  | { type: "reminder" }
  /** A request that was paid for but is no step, such as the one that writes a summary. */
  | ({ type: "usage" } & SavedRequest);

export interface Transcript {
  id?: string | undefined;
  /** The folder that the agent worked in. */
  project?: string | undefined;
  events: SavedEvent[];
}

export interface Format {
  name: string;
  /** Whether these entries, which may be only the first of a run, are in this format. */
  recognises(entries: Entry[]): boolean;
  /** What makes an entry unreadable, in words that finish "entry 3 …". */
  faultIn?(entry: Entry): string | undefined;
  /** Whether an entry only repeats others, and need not be kept while a long file is read. */
  isRedundant?(entry: Entry): boolean;
  /** Most formats hold one run. A subagent's steps are a run of their own. */
  read(entries: Entry[]): Transcript[];
}
