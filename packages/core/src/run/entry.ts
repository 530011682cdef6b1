import type { AgentEvent, ToolCall, Usage } from "../events.ts";
import type { Mark } from "./mark.ts";

/**
 * What a host's message means. A prompt is a `user` event and a summary is a `compaction` event. Any other of the
 * guard's events may stand here too, for a host that records such things.
 */
export type Entry =
  | AgentEvent
  | ResponseEntry
  | ResultEntry
  /** The mark of the next response, in a host that saves it apart from that response. */
  | { type: "mark"; mark: Mark }
  /** The guard's own words, in a host that saves them. They are no evidence. */
  | { type: "note" }
  /** A person turns the guard off, or on again. Nothing that happens in between counts. */
  | { type: "pause" }
  | { type: "resume" };

export interface ResponseEntry {
  type: "response";
  text?: string | undefined;
  reasoning?: string | undefined;
  /** `id` is whatever the host pairs by. It may be missing, shared, or start afresh in each step. */
  calls?: { id: unknown; tool: string; input: unknown }[] | undefined;
  usage?: Usage | undefined;
  /** What `plan.mark` was when this response was asked for. */
  mark?: Mark | undefined;
  /** This is more of the response before it, in a host that saves each block as a message. */
  continues?: boolean | undefined;
  /** In milliseconds since 1970. With the results' times, it says how long the tools ran. */
  time?: number | undefined;
}

export interface ResultEntry {
  type: "result";
  id: unknown;
  output: unknown;
  isError?: boolean | undefined;
  /** The calls that this one made itself, as a script in a code mode does. */
  nested?: ToolCall[] | undefined;
  /** What the tool spent on a model of its own, as a subagent does. */
  usage?: Usage | undefined;
  durationMs?: number | undefined;
  time?: number | undefined;
}

/** Gives nothing for a message that means nothing to the guard. It may look back at earlier messages. */
export type Read<Message> = (message: Message, index: number, messages: readonly Message[]) => Entry[];
