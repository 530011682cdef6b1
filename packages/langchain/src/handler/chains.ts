import { BaseMessage } from "@langchain/core/messages";
import { fieldsOf } from "../read.ts";
import type { Invocation } from "./invocation.ts";

/** A runnable in progress: a graph, one of its nodes, something that a node called, or a tool. */
export interface Chain {
  invocation: Invocation;
  /** Set on the outermost chain of an invocation: the caller's own, or one that a tool started. */
  startedBy?: "caller" | "tool" | undefined;
  /** For a tool, the id of its call. */
  callId?: string | undefined;
  isTool?: true;
  task?: unknown;
  /** The step of each graph that it runs in, from the outermost on. */
  step: string;
  /** The messages in the state that its node was given. */
  state?: BaseMessage[] | undefined;
  /** The stop that its model call threw. */
  stop?: Error | undefined;
}

/** The chains in progress, by run id. */
export class Chains {
  readonly #byRunId = new Map<string | undefined, Chain>();
  // LangGraph reports no end for a stream that its consumer walks away from. A run's tags live as long as it does.
  readonly #abandoned = new FinalizationRegistry<string>((runId) => this.#byRunId.delete(runId));

  get(runId: string | undefined): Chain | undefined {
    return this.#byRunId.get(runId);
  }

  start(runId: string, chain: Chain, tags: string[] | undefined): void {
    this.#byRunId.set(runId, chain);
    if (tags) this.#abandoned.register(tags, runId);
  }

  end(runId: string): Chain | undefined {
    const chain = this.#byRunId.get(runId);
    this.#byRunId.delete(runId);
    return chain;
  }
}

export function messagesIn(state: unknown): BaseMessage[] | undefined {
  const { messages } = fieldsOf(state);
  return Array.isArray(messages) && BaseMessage.isInstance(messages.at(-1)) ? messages : undefined;
}
