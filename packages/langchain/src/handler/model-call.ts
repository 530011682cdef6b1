import type { BaseMessage } from "@langchain/core/messages";
import type { ConfigOptions } from "@unloop/core";
import { guidanceMessage } from "@unloop/core/adapter";
import { AgentStuckError } from "../agent-stuck-error.ts";
import { type Delta, observeDeltas } from "../deltas.ts";
import { addMark } from "../mark.ts";
import type { Watch } from "../watch.ts";
import type { Graph } from "./graph.ts";
import { overlay } from "./overlay.ts";

interface Place {
  graph: Graph;
  task: unknown;
  state: BaseMessage[] | undefined;
}

/** One model call as the handler sees it. Each method throws `AgentStuckError` on a stop, and nothing else. */
export class ModelCall {
  readonly #place: Place;
  readonly #watch: Watch;
  readonly #restore: (() => void)[] = [];

  static async start(place: Place, prompt: BaseMessage[], language: ConfigOptions["language"]): Promise<ModelCall> {
    const messages = place.graph.conversationIn(prompt);
    const watch = await place.graph.take(messages);
    await watch.handOver(
      ({ report }) => watch.run.ask(report),
      (text) => guidanceMessage(text, language),
    );
    // No end is reported for a call whose start throws.
    if (watch.stop) place.graph.release(watch);
    throwIfStopped(watch);
    return new ModelCall(place, watch, messages);
  }

  private constructor(place: Place, watch: Watch, messages: BaseMessage[]) {
    this.#place = place;
    this.#watch = watch;
    messages.forEach((message, index) => {
      const next = messages[index + 1];
      const note = next ? place.graph.shownBefore(next) : watch.notes.at(-1);
      if (note && message.type !== "ai") this.#show(message, note);
    });
  }

  stream(deltas: Delta[]): void {
    const verdict = this.#watch.stop ?? observeDeltas(this.#watch.run, deltas);
    if (verdict) this.#watch.heed(verdict);
    throwIfStopped(this.#watch);
  }

  /** A call that failed has no reply. */
  end(reply: BaseMessage | undefined): void {
    for (const restore of this.#restore) restore();
    this.#place.graph.release(this.#watch);
    if (!reply) return;
    const shown = this.#watch.notes.at(-1);
    if (shown) {
      addMark(reply, { shown });
      this.#place.graph.recordShown(reply, shown);
    }
    this.#watch.finish(reply);
    throwIfStopped(this.#watch);
  }

  #show(message: BaseMessage, note: string): void {
    const { task, state } = this.#place;
    // Callbacks get a copy of a message that holds an image, so the one in the node's state gets the note too.
    const original = Array.isArray(message.content) && message.id && state?.findLast(({ id }) => id === message.id);
    try {
      for (const target of new Set([message, original || message])) this.#restore.push(overlay(target, note, task));
    } catch (error) {
      this.#watch.run.fault("adding a reminder", error);
    }
  }
}

function throwIfStopped({ stop }: Watch): void {
  if (stop) throw new AgentStuckError(stop.report);
}
