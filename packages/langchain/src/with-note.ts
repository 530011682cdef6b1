import type { BaseMessage } from "@langchain/core/messages";
import { appendNote } from "@unloop/core/adapter";

type Content = BaseMessage["content"];

/** Gives nothing for a screenshot of OpenAI's computer tool, whose content has to be the image and nothing else. */
export function contentWithNote({ content, additional_kwargs }: BaseMessage, note: string): Content | undefined {
  if (additional_kwargs?.type === "computer_call_output") return undefined;
  return typeof content === "string" ? appendNote(content, note) : [...content, { type: "text", text: note }];
}

/** A shallow copy, of the same class and with the same id. */
export function copyOf<Message extends BaseMessage>(message: Message, changes: object = {}): Message {
  return Object.assign(Object.create(Object.getPrototypeOf(message)), message, changes);
}

export function roleOf({ type }: BaseMessage): "response" | "result" | "other" {
  if (type === "ai") return "response";
  return type === "tool" ? "result" : "other";
}
