import type { Decision, Finding } from "@unloop/core";

/** The `customType` of markers, and of reminders that are saved as messages. */
export const CUSTOM_TYPE = "unloop";

/** The `customType` of what goes to the model after a person's decision. The decision's marker is the event. */
export const DIRECTION_TYPE = "unloop-direction";

export const MARKER_VERSION = 1;

/** What a session's own entries do not tell. Each is saved as the data of a `custom` entry, with its version. */
export type Marker =
  /** The next user message came from an extension. */
  | { type: "automated" }
  /** `channel` is set when the finding came while the next assistant message was streaming. */
  | { type: "finding"; finding: Finding; channel?: "text" | "reasoning" | undefined }
  /** A reminder that follows, in every request, the step whose assistant message has the timestamp `after`. */
  | { type: "reminder"; text: string; after: number }
  | ({ type: "decision" } & Decision)
  | { type: "interrupt" }
  | { type: "off" }
  | { type: "on" };

/** Returns nothing for any other entry, and for a marker of a version that this release does not know. */
export function markerOf(entry: unknown): Marker | undefined {
  const { type, customType, data } = Object(entry);
  return type === "custom" && customType === CUSTOM_TYPE && data?.version === MARKER_VERSION ? data : undefined;
}
