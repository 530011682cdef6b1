import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { AgentEvent } from "@unloop/core";
import { toEvents } from "./events.ts";
import { readMessage } from "./message.ts";

/** How far a conversation has been read. It holds ids, because trimming and summaries shift positions. */
export interface Cursor {
  /** The last message of the last prompt. */
  last?: string | undefined;
  /** The reply to that prompt. One without calls was judged when it came. */
  reply?: string | undefined;
  /** The first message that the last summary kept. LangChain gives every summary of a thread the same id. */
  kept?: string | undefined;
}

export function cursorAtEnd(messages: BaseMessage[]): Cursor {
  return { last: keyOf(messages.at(-1)), kept: keptBySummary(messages) };
}

/** What has happened since, or nothing when these messages do not go on from the cursor. */
export function eventsSince(cursor: Cursor, messages: BaseMessage[]): AgentEvent[] | undefined {
  const kept = keptBySummary(messages);
  const summarized = kept !== undefined && kept !== cursor.kept;
  const start = firstUnread(cursor, messages);
  // A summary may have replaced all that was read. The summarizer's own prompt, which has no ids, is never summarized.
  if (start === undefined && !(summarized && cursor.last !== undefined)) return undefined;

  // The guard took each decision when it was made.
  const events = [...toEvents(messages.slice(start))].filter(({ type }) => type === "step" || type === "user");
  const [first] = events;
  if (cursor.reply !== undefined && first?.type === "step" && first.calls.length === 0) events.shift();
  return summarized ? [...events, { type: "compaction" }] : events;
}

function firstUnread({ last, reply }: Cursor, messages: BaseMessage[]): number | undefined {
  const indexOf = (key: string | undefined): number =>
    key === undefined ? -1 : messages.findLastIndex((message) => keyOf(message) === key);
  const replyIndex = indexOf(reply);
  if (replyIndex >= 0) return replyIndex;
  const lastIndex = indexOf(last);
  return lastIndex >= 0 ? lastIndex + 1 : undefined;
}

function keptBySummary(messages: BaseMessage[]): string | undefined {
  // Only a system prompt can come before a summary.
  const index = messages.slice(0, 2).findIndex((message) => readMessage(message).kind === "summary");
  return index < 0 ? undefined : keyOf(messages[index + 1] ?? messages[index]);
}

/** A graph with a reducer of its own may leave tool results without ids. */
function keyOf(message: BaseMessage | undefined): string | undefined {
  return message?.id ?? (message as ToolMessage | undefined)?.tool_call_id;
}
