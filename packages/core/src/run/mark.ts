import type { AgentEvent, Reprieve, Usage } from "../events.ts";
import type { Spent } from "../limits/budget.ts";

/** Something that the guard tells the model. */
export interface Note {
  /**
   * `guidance` and `resume` pass on a person's answer to a stop, `stop` asks for the last answer, and `subagent` says
   * that one was stopped.
   */
  kind: "reminder" | "guidance" | "resume" | "stop" | "subagent";
  text: string;
  /** At the end of the step's last result, or as a user message. */
  via: "result" | "message";
}

/**
 * What the guard did just before a response. An adapter saves it with that response, where no provider is sent it, so
 * that a later call can rebuild the same request and the same evidence from the messages alone. Users store it.
 */
export interface Mark {
  /** What the model was shown after the message before this response. */
  notes?: Note[];
  /** One of the notes was a reminder. */
  reminded?: true;
  /** The response follows this answer to a stop. */
  decision?: "guide" | "allow";
  /** That answer held for one more climb of the ladder. */
  once?: true;
  /** The response follows a stop that the judge, or an escalation, lifted. */
  reprieve?: Reprieve;
  /** The model of `escalate` wrote this response. */
  escalated?: true;
  /** The response ends a stopped run, and is no evidence. */
  last?: true;
  /** Earlier results were left out of this response's request. */
  compaction?: true;
  /** With a budget, what had been spent before this response. So the count outlives messages that are trimmed away. */
  spent?: Spent;
  /** With a budget, what this response used, if the adapter said so in `received`. */
  usage?: Usage;
}

/** The events that a mark stands for. They came before the marked response's step. */
export function eventsOfMark({ decision, once, reprieve, compaction }: Mark): AgentEvent[] {
  const events: AgentEvent[] = [];
  if (decision === "guide" || decision === "allow") {
    events.push({ type: "decision", choice: decision, ...(once === true && { once }) });
  }
  if (reprieve?.kind === "deliberate" || reprieve?.kind === "escalated") events.push({ ...reprieve, type: "reprieve" });
  if (compaction === true) events.push({ type: "compaction" });
  return events;
}

/** A mark comes back from the caller's storage, or from a browser, so whatever is not a note is left out. */
export function notesOf(mark: Mark | undefined): Note[] {
  return Array.isArray(mark?.notes) ? mark.notes.filter((note) => typeof note?.text === "string") : [];
}
