import type { BaseMessage } from "@langchain/core/messages";
import { contentWithNote, copyOf } from "../with-note.ts";

// A callback cannot add to a request: it gets a copy of the prompt's list, though with the messages themselves. So a
// note is written into a message for the length of one model call. Streams, checkpointers and parallel nodes read the
// graph's messages meanwhile, so the node is first given copies of those that will carry a note.

/**
 * Replaces some messages, in the input that a node is about to get, with copies that are the node's alone. If LangGraph
 * ever shows callbacks another object than the node gets, notes are lent to the graph's own messages instead.
 */
export function giveOwnCopies(input: object, messages: BaseMessage[], needsCopy: (index: number) => boolean): void {
  if (!messages.some((_, index) => needsCopy(index))) return;
  const withCopies = messages.map((message, index) => (needsCopy(index) ? copyOf(message) : message));
  Reflect.set(input, "messages", withCopies);
}

const lentTo = new WeakSet<BaseMessage>();

/** Shows notes at the end of a message until the returned function is called. */
export function lendNotes(message: BaseMessage, notes: string[]): () => void {
  // Parallel calls can share a message. The first one's notes are then seen by both.
  if (lentTo.has(message)) return () => {};
  const { content, response_metadata } = message;
  for (const text of notes) message.content = contentWithNote(message, text) ?? message.content;
  // OpenAI's Responses client would send a reply's `output` in place of its content.
  message.response_metadata = { ...response_metadata, output: undefined };
  lentTo.add(message);
  return () => {
    Object.assign(message, { content, response_metadata });
    lentTo.delete(message);
  };
}
