import type { BaseMessage } from "@langchain/core/messages";
import { markOf } from "../mark.ts";
import { type CheckedOptions, type LangChainRunInfo, noteAbort } from "../options.ts";
import { Watch } from "../watch.ts";

/** A graph may prompt its models about any number of unrelated things. One that was dropped is replayed if it goes on. */
const MAX_IDLE_WATCHES = 16;

/** The conversations of one run of one graph. */
export class Graph {
  readonly #options: CheckedOptions;
  readonly #info: LangChainRunInfo;
  /** Latest first. A watch is out of this list while its model is being called, so parallel nodes never share one. */
  #idle: Watch[] = [];
  readonly #busy = new Set<Watch>();
  /** By the id of the reply. A node that joins a stream's chunks itself makes a reply that has no mark. */
  readonly #shown = new Map<string | undefined, string>();
  #lastEnding: unknown;
  #aborted = false;
  #nodeError: unknown;

  constructor(options: CheckedOptions, info: LangChainRunInfo) {
    this.#options = options;
    this.#info = info;
  }

  /** The prompt without what a template adds to it. Closing words on every call are not a person writing again. */
  conversationIn(prompt: BaseMessage[]): BaseMessage[] {
    const messages = prompt.filter((message) => message.type !== "system");
    const last = messages.at(-1);
    const ending = last?.type === "human" && last.id === undefined ? last.content : undefined;
    if (typeof ending === "string" && ending === this.#lastEnding && messages.at(-2)?.type === "tool") messages.pop();
    this.#lastEnding = ending;
    return messages;
  }

  async take(messages: BaseMessage[]): Promise<Watch> {
    const watch =
      this.#idle.find((idle) => idle.follow(messages)) ??
      (await Watch.open(this.#options, { info: this.#info, cutsStop: true }, messages));
    this.#idle = this.#idle.filter((idle) => idle !== watch);
    this.#busy.add(watch);
    return watch;
  }

  release(watch: Watch): void {
    this.#busy.delete(watch);
    this.#idle = [watch, ...this.#idle].slice(0, MAX_IDLE_WATCHES);
  }

  recordShown(reply: BaseMessage, note: string): void {
    if (reply.id !== undefined) this.#shown.set(reply.id, note);
  }

  shownBefore(reply: BaseMessage): string | undefined {
    return markOf(reply).shown ?? this.#shown.get(reply.id);
  }

  /** An aborted graph fails with a bare `Error("Abort")`, and its running node, sooner or later, with the reason. */
  async fail(error: unknown, where: "graph" | "node"): Promise<void> {
    if (where === "node") this.#nodeError = error;
    else this.#aborted = error instanceof Error && error.message === "Abort";
    if (!this.#aborted || this.#nodeError === undefined) return;
    this.#aborted = false;
    await Promise.all([...this.#busy, ...this.#idle].map(({ run }) => noteAbort(this.#options, run, this.#nodeError)));
  }
}
