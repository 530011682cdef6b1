import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { Mark } from "@unloop/core/adapter";
import { markOf } from "../mark.ts";
import { withAgentsAsReplies } from "../teams.ts";
import { copyOf } from "../with-note.ts";

/** A graph has a few templates. Any further endings are a node's own words. */
const MAX_ENDINGS = 16;

/** Undoes what the nodes of one invocation do to messages, between a reply and the next prompt. */
export class Prompts {
  /** By the id of the reply. A node that joins a stream's chunks itself makes a reply that has no mark. */
  readonly #marks = new Map<string | undefined, Mark>();
  /** Replies that a node passed on as `HumanMessage({ name })`, by that message's id. */
  readonly #relayed = new Map<string | undefined, AIMessage>();
  readonly #endings = new Set<string>();
  #lastReply: AIMessage | undefined;

  addReply(reply: AIMessage): void {
    const mark = markOf(reply);
    if (mark && reply.id !== undefined) this.#marks.set(reply.id, mark);
    this.#lastReply = reply.tool_calls?.length ? undefined : reply;
  }

  /** Takes the last message of a node's state. */
  addToState({ type, name, id, text }: BaseMessage): void {
    const reply = this.#lastReply;
    if (type !== "human" || !name || !id || this.#relayed.has(id) || !reply?.text || !text.includes(reply.text)) return;
    this.#relayed.set(id, reply);
    this.#lastReply = undefined;
  }

  markOf(message: BaseMessage): Mark | undefined {
    const reply = this.#relayed.get(message.id) ?? message;
    return reply.type === "ai" ? (markOf(reply) ?? this.#marks.get(reply.id)) : undefined;
  }

  /** A template's closing words come on every call, and are not a person writing again. */
  withoutClosingWords(prompt: BaseMessage[]): BaseMessage[] {
    const [before, last] = prompt.filter(({ type }) => type !== "system").slice(-2);
    if (!before || last?.type !== "human" || last.id !== undefined) return prompt;
    if (this.#endings.has(last.text) && (before.type === "tool" || before.name))
      return prompt.slice(0, prompt.indexOf(last));
    if (this.#endings.size < MAX_ENDINGS) this.#endings.add(last.text);
    return prompt;
  }

  /** The list that a run is to read. */
  toRead(messages: BaseMessage[], metadata?: Record<string, unknown>): BaseMessage[] {
    const said = messages.filter(({ type }) => type !== "system").map((one) => this.#relayed.get(one.id) ?? one);
    // Closing words are known only when they come again. The run then goes on from the message before them.
    const [before, last] = said.slice(-2);
    if (before?.type === "human" && last?.type === "human" && !last.id)
      said[said.length - 1] = copyOf(last, { id: before.id });
    return withAgentsAsReplies(said, metadata);
  }
}
