import type { Decision, Finding } from "@unloop/core";
import type { Mark } from "@unloop/core/adapter";

/** The `customType` of markers. The first release also saved reminders as messages of this type. */
export const CUSTOM_TYPE = "unloop";

/** The `customType` under which the first release saved a person's guidance as a message. */
export const DIRECTION_TYPE = "unloop-direction";

/** The `customType` of the hidden message that restarts a run. Pi needs one; the model is not sent it. */
export const RESTART_TYPE = "unloop-restart";

export const MARKER_VERSION = 1;
export const STAMP_VERSION = 1;

/** The `kind` under which Pi is told what the judge has spent. */
export const JUDGE_USAGE = "unloop-judge";

/** What a session's own entries do not tell. Each is saved as the data of a `custom` entry, with its version. */
export type Marker =
  /** The next user message came from an extension. */
  | { type: "automated" }
  /** `channel` is set when the finding came while the next assistant message was streaming. */
  | { type: "finding"; finding: Finding; channel?: "text" | "reasoning" | undefined }
  /**
   * Only the first release wrote this: a user message that follows the step whose response has the timestamp `after`.
   */
  | { type: "reminder"; text: string; after: number }
  | ({ type: "decision" } & Decision)
  /** The model is no longer sent the steps whose responses have these timestamps, or any between them. */
  | { type: "back"; from: number; to: number }
  /** Pi is on the model of `escalate`, and is to return to `own`. Without `own`, it has returned. */
  | { type: "escalation"; own?: { model: string; thinkingLevel: string } | undefined }
  | { type: "interrupt" | "off" | "on" };

/** Returns nothing for any other entry, and for a marker of a version that this release does not know. */
export function markerOf(entry: unknown): Marker | undefined {
  const { type, customType, data } = Object(entry);
  const { version, ...marker } =
    type === "custom" && customType === CUSTOM_TYPE ? Object(data) : { version: undefined };
  return version === MARKER_VERSION ? (marker as Marker) : undefined;
}

export function markersIn(entries: readonly unknown[]): Marker[] {
  return entries.flatMap((entry) => markerOf(entry) ?? []);
}

/** What the guard did about one response. It is saved, with its version, in the response's field `unloop`. */
export interface Stamp {
  mark?: Mark | undefined;
  /** The id of the model that wrote it, where that is not the one that Pi asked for. */
  model?: string | undefined;
  /** The guard ended the run here: before this response was complete, or after it had come whole. */
  ended?: "before" | "after" | undefined;
}

/** Empty for a response that the guard left alone, and for a version that this release does not know. */
export function stampOf(response: unknown): Stamp {
  const { unloop } = Object(response);
  return unloop?.version === STAMP_VERSION ? unloop : {};
}

/** Most of Pi's clients pick the fields that they send, but one sends a proxy whole messages. */
export function withoutOwnFields<Message>(message: Message): Message {
  const { unloop, loopGuard, ...rest } = Object(message);
  return unloop || loopGuard ? rest : message;
}
