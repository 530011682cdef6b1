/**
 * What the guard records on a reply that it had a hand in, as `response_metadata.unloop`. Users store it with their
 * messages. No provider is sent it, and a healthy run has none.
 */
export interface Mark {
  /** The reply answers a reminder. */
  reminded?: true;
  /** The reply follows this answer to a stop. */
  decision?: "guide" | "allow";
  /** The reply ends a stopped run, and is no evidence. */
  last?: true;
  /** The reminder that the reply earned. It goes with the next prompt, if that is automated. */
  owed?: string;
  /** Handler only: what the model was shown at the end of the message before this one. */
  shown?: string;
}

interface Markable {
  response_metadata?: object | undefined;
}

const VERSION = 1;

/** A mark from a newer release reads as none. */
export function markOf(message: Markable | undefined): Mark {
  const mark = (message?.response_metadata as { unloop?: Mark & { version?: unknown } } | undefined)?.unloop;
  return mark?.version === VERSION ? mark : {};
}

export function addMark(message: Markable, mark: Mark): void {
  if (Object.keys(mark).length === 0) return;
  const unloop = { version: VERSION, ...markOf(message), ...mark };
  message.response_metadata = { ...message.response_metadata, unloop };
}
