import { appendNote, type Writer } from "@unloop/core/adapter";
import type { StoredMessage } from "./stored-message.ts";

/** A message of a request. It has the id of the stored message that it was made from, if there is one. */
export interface SentMessage {
  id?: string;
  role: string;
  content: { type: string; text?: string; result?: Result }[];
}

interface Result {
  type: string;
  value: unknown;
}

/** Writes into a request that was made from `stored`. opencode saves none of it. */
export function writerFor(stored: StoredMessage[]): Writer<SentMessage> {
  const marks = new Map(stored.map(({ id, mark }) => [id, mark]));
  return {
    // opencode may put a message of its own after a step's results, and the step's reminder must stay after that.
    roleOf: ({ role }) => (role === "assistant" ? "response" : "result"),
    markOf: ({ id }) => marks.get(id),
    appendToResult(message, note) {
      const last = message.content.at(-1);
      if (!last?.result) return undefined;
      return { ...message, content: message.content.with(-1, { ...last, result: withNote(last.result, note) }) };
    },
    userMessage: (text) => ({ role: "user", content: [{ type: "text", text }] }),
  };
}

function withNote({ type, value }: Result, note: string): Result {
  if (type === "content") return { type, value: [...(value as unknown[]), { type: "text", text: note }] };
  // An error is an object, which the model is shown as JSON.
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return { type: type === "error" ? type : "text", value: appendNote(text, note) };
}
