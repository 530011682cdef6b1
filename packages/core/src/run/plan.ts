import type { Usage } from "../events.ts";
import type { Mark, Note } from "./mark.ts";
import type { Writer } from "./place-notes.ts";
import type { Stop } from "./state.ts";

/** What to do about the next request. A request that is retried gets the same plan again. */
export type Plan<Message = unknown, Model = unknown> = {
  /** What to send: the messages that `next` was given, with the notes in their places. A healthy run's own list. */
  readonly messages: Message[];
  /** The same for a host that builds its request from another list than the one that is read. */
  place<Sent>(messages: Sent[], writer: Writer<Sent>): Sent[];
  /** The notes that follow the last message. */
  readonly notes: Note[];
  /** Those of `notes` that no earlier plan had, for a host that is given notes rather than messages. */
  readonly newNotes: Note[];
  /** The model of `escalate`, while the request is to go there. */
  readonly model: Model | undefined;
  /** To be saved with the response. Read it last. A healthy run without a budget has none. */
  readonly mark: Mark | undefined;
} & (
  | { action: "send"; stop?: undefined }
  /** Send it with the same tools and system prompt, and forbid calls where the provider can. */
  | { action: "lastAnswer"; stop: Stop }
  /** Send nothing, and end the run with the report. */
  | { action: "end"; stop: Stop }
);

/** What came of a request. */
export type Received = { text: string; hasCalls: boolean; usage?: Usage | undefined } | { error: unknown };
