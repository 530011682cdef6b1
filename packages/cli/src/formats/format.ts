import type { AgentEvent, StepEvent } from "@unloop/core";
import type { Entry } from "./entry.ts";

/** What a step used. A field is missing where the transcript does not record it. */
export interface Usage {
  /** Input, cached input and output together. */
  tokens?: number | undefined;
  /** In US dollars. */
  cost?: number | undefined;
}

export interface SavedStep extends StepEvent, Usage {
  /** The same in a session and in every fork that copied this step. */
  identity?: string | undefined;
}

/** `reminder` marks where the guard spoke when the transcript was recorded. It is not evidence. */
export type SavedEvent = SavedStep | Exclude<AgentEvent, StepEvent> | { type: "reminder" };

export interface Transcript {
  id?: string | undefined;
  /** It began as a copy of another run. */
  isFork?: boolean;
  events: SavedEvent[];
}

export interface Format {
  name: string;
  /** Whether these entries, which may be only the first of a run, are in this format. */
  recognises(entries: Entry[]): boolean;
  /** What makes an entry unreadable, in words that finish "entry 3 …". */
  faultIn?(entry: Entry): string | undefined;
  /** Most formats hold one run. A subagent's steps are a run of their own. */
  read(entries: Entry[]): Transcript[];
}
