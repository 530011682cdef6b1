import type { ModelMessage } from "ai";
import { markerOf } from "./marker.ts";

/** Something that the guard tells the model, as a user message. */
export interface Note {
  text: string;
  kind: "reminder" | "guidance" | "stop";
}

interface Placed {
  message: ModelMessage;
  kind: Note["kind"];
  /** The position and the key of the caller's message that it follows. */
  index: number;
  anchor: string | undefined;
}

/**
 * Keeps each note at its place in every later request, so that prompt caches hold. `ai` 6 forgets what `prepareStep`
 * added and 7 carries it forward; here both are made to forget. The caller's `prepareStep` never sees a note, which
 * would shift a window such as `messages.slice(-4)` to part a call from its result.
 */
export class Notes {
  /** Whether the messages hold a response that was cut. */
  hasCuts = false;
  #placed: Placed[] = [];
  /** The latest request's messages, without notes. */
  #messages: ModelMessage[] = [];

  hideIn(messages: ModelMessage[]): ModelMessage[] {
    if (this.#placed.length === 0) return messages;
    const own = new Set(this.#placed.map((placed) => placed.message));
    return messages.filter((message) => !own.has(message));
  }

  /** Whether `messages` hold fewer results than the latest request did. A window that only slides does not. */
  dropsResults(messages: ModelMessage[]): boolean {
    return countResults(messages) < countResults(this.#messages);
  }

  /** Starts a request with these messages, and finds each note's place in them. */
  follow(messages: ModelMessage[]): void {
    this.#messages = this.hasCuts ? messages.flatMap(withoutCutText) : messages;
    this.#placed = this.#placed.flatMap((placed) => {
      const isAnchor = (message: ModelMessage | undefined): boolean => keyOf(message) === placed.anchor;
      if (isAnchor(this.#messages[placed.index])) return [placed];
      const index = this.#messages.findLastIndex(isAnchor);
      if (index >= 0) return [{ ...placed, index }];
      // A reminder goes when its step is dropped. A person's words stay.
      return placed.kind === "guidance" ? [{ ...placed, ...this.#end() }] : [];
    });
  }

  /** Adds a note to the end of the current request. */
  add({ text, kind }: Note): void {
    this.#placed.push({ message: { role: "user", content: text }, kind, ...this.#end() });
  }

  /** The current request's messages. */
  all(): ModelMessage[] {
    if (this.#placed.length === 0) return this.#messages;
    const messages = [...this.#messages];
    for (const { message, index } of this.#placed.toSorted((a, b) => a.index - b.index).reverse()) {
      let position = index + 1;
      while (messages[position]?.role === "tool") position++;
      messages.splice(position, 0, message);
    }
    return messages;
  }

  #end(): Pick<Placed, "index" | "anchor"> {
    return { index: this.#messages.length - 1, anchor: keyOf(this.#messages.at(-1)) };
  }
}

/** Survives the copies that callers make of messages, for example to set cache breakpoints. */
function keyOf(message: ModelMessage | undefined): string | undefined {
  if (message?.role !== "tool") return message?.role;
  return `tool ${message.content.find((part) => part.type === "tool-result")?.toolCallId}`;
}

function countResults(messages: ModelMessage[]): number {
  return messages
    .flatMap(({ content }): { type: string }[] => (typeof content === "string" ? [] : content))
    .filter((part) => part.type === "tool-result").length;
}

/** The SDK saves a cut response in one message with the next. Sent back, it would feed the loop that it came from. */
function withoutCutText(message: ModelMessage): ModelMessage[] {
  if (message.role !== "assistant" || typeof message.content === "string") return [message];
  const cut = message.content.findLastIndex((part) => markerOf(part).cut);
  if (cut < 0) return [message];
  const content = message.content.filter(({ type }, index) => index > cut || (type !== "text" && type !== "reasoning"));
  return content.length > 0 ? [{ ...message, content }] : [];
}
