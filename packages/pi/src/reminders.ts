import type { ContextEvent, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type Marker, markerOf } from "./markers.ts";

type Message = ContextEvent["messages"][number];

/**
 * The reminders that Pi cannot take as messages in time. Pi 0.73 takes one in mid-run only by steering, which comes
 * a request late behind a slow extension; and after a final reply, a message would hide that reply from `pi -p`. So
 * these are saved as markers and put into each request, always at the same place.
 */
export class InsertedReminders {
  /** Goes with the next request. */
  pending: string | undefined;
  readonly #byStep = new Map<number, string>();
  readonly #save: (marker: Marker) => void;

  constructor(branch: SessionEntry[], save: (marker: Marker) => void) {
    this.#save = save;
    for (const marker of branch.map(markerOf)) {
      if (marker?.type === "reminder") this.#byStep.set(marker.after, marker.text);
    }
  }

  /** Returns nothing when there is nothing to insert, so that a healthy run's request is never touched. */
  insertInto(messages: Message[]): Message[] | undefined {
    const text = this.pending;
    const after = text && messages.findLast((message) => message.role === "assistant")?.timestamp;
    this.pending = undefined;
    if (text && after) {
      this.#byStep.set(after, text);
      this.#save({ type: "reminder", text, after });
    }
    if (this.#byStep.size === 0) return undefined;

    let due: Message | undefined;
    return messages.flatMap((message, index) => {
      const { role, timestamp } = message;
      const text = role === "assistant" && this.#byStep.get(timestamp);
      if (text) due = { role: "user", content: [{ type: "text", text }], timestamp };
      if (!due || messages[index + 1]?.role === "toolResult") return message;
      const pair = [message, due];
      due = undefined;
      return pair;
    });
  }
}
