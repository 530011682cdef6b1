import type { BaseMessage } from "@langchain/core/messages";
import type { Plan } from "@unloop/core/adapter";
import { contentWithNote, copyOf, roleOf } from "../with-note.ts";
import type { Prompts } from "./prompts.ts";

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

/**
 * Shows the plan's notes in a prompt until the returned function is called. A callback cannot add a message, so each
 * rides on the message before its place, whoever wrote that. `state` holds the messages that the node was given.
 */
export function lendNotes(plan: Plan, prompt: BaseMessage[], prompts: Prompts, state: BaseMessage[] = []): () => void {
  const messages = prompt.filter(({ type }) => type !== "system");
  // In this list, a string is a note.
  const placed = plan.place<BaseMessage | string>(messages, {
    roleOf: (item) => (typeof item === "string" ? "result" : prompts.markOf(item) ? "response" : roleOf(item)),
    markOf: (response) => prompts.markOf(response as BaseMessage),
    appendToResult: () => undefined,
    userMessage: (text) => text,
  });
  const takeBack: (() => void)[] = [];
  let notes: string[] = [];
  for (const item of placed === messages ? [] : placed.toReversed()) {
    if (typeof item === "string") notes.unshift(item);
    else if (notes.length > 0) {
      // Callbacks get a copy of a message that holds an image, so the one in the node's state gets the notes too.
      const original = Array.isArray(item.content) && item.id ? state.findLast(({ id }) => id === item.id) : undefined;
      takeBack.push(lendTo(item, notes), lendTo(original ?? item, notes));
      notes = [];
    }
  }
  return () => {
    for (const undo of takeBack) undo();
  };
}

const lentTo = new WeakSet<BaseMessage>();

function lendTo(message: BaseMessage, notes: string[]): () => void {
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
