import { type Entry, groupBy, timeOf } from "../formats/entry.ts";
import type { Format, Transcript } from "../formats/format.ts";

/** What applications call the column that says which chat a message is in, the narrowest first. */
const CHAT_COLUMNS = ["chat", "thread", "conversation", "session"].flatMap((name) => [`${name}Id`, `${name}_id`]);

/** Messages that are the rows of a table can be of several chats, and in any order. Each chat is a run. */
export function readChats(format: Format, messages: Entry[], envelope: Entry): Transcript[] {
  const column = CHAT_COLUMNS.find((name) => messages.some((message) => isId(message[name])));
  if (!column) return format.read(messages, envelope);
  let chat = messages.find((message) => isId(message[column]))?.[column];
  const chats = groupBy(messages, (message) => {
    // A message that names no chat belongs with the one before it.
    if (isId(message[column])) chat = message[column];
    return String(chat);
  });
  return [...chats].flatMap(([id, own]) => format.read(oldestFirst(own), envelope).map((run) => ({ ...run, id })));
}

function isId(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

function oldestFirst(messages: Entry[]): Entry[] {
  const createdAt = (message: Entry): number => timeOf(message.createdAt ?? message.created_at) ?? Number.NaN;
  if (messages.map(createdAt).some(Number.isNaN)) return messages;
  // Messages that were saved together have one time, so a list that is newest first is turned round before it is sorted.
  const isNewestFirst = createdAt(messages[0] ?? {}) > createdAt(messages.at(-1) ?? {});
  return (isNewestFirst ? messages.toReversed() : messages).toSorted((a, b) => createdAt(a) - createdAt(b));
}
