import { type AdapterOptions, defineAdapter, type Read } from "@unloop/core/adapter";
import { type Fields, fieldsOf, listOf } from "./fields.ts";

// Claude binds each thinking block to all that came before it, reminders included, and refuses a block whose past has
// changed. A new guard with no `saved` cannot put an earlier guard's reminders back. But thinking may be left out from
// the start of a conversation, so that is done when a guard would have spoken in it.

const isThinking = ({ type }: Fields): boolean => type === "thinking" || type === "redacted_thinking";
const thinks = (message: unknown): boolean => listOf(fieldsOf(message).content).some(isThinking);

export function mayHaveLostNotes(messages: readonly unknown[], read: Read<unknown>, options: AdapterOptions): boolean {
  if (options.mode === "observe" || !messages.some(thinks)) return false;
  let hasSpoken = false;
  const replay = defineAdapter().start({ ...options, onVerdict: () => (hasSpoken = true), onError() {} });
  for (const entry of messages.flatMap(read)) replay.add(entry);
  return hasSpoken;
}

export function withoutThinkingBefore(start: number, messages: unknown[]): unknown[] {
  return messages.flatMap((message, index) => {
    if (index >= start || !thinks(message)) return [message];
    const content = listOf(fieldsOf(message).content).filter((block) => !isThinking(block));
    return content.length > 0 ? [{ ...fieldsOf(message), content }] : [];
  });
}
