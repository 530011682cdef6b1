import { BaseCallbackHandler, type HandleLLMNewTokenCallbackFields } from "@langchain/core/callbacks/base";
import type { LangChainRun } from "./adapter.ts";
import { fieldsOf, reasoningOf, stringOf, textOf } from "./read.ts";

/** A piece of a response that streams. Either part may be empty. */
export type Delta = Record<"reasoning" | "text", string>;

/** Hears a response's pieces from both of the hooks that LangChain streams through. */
export abstract class StreamListener extends BaseCallbackHandler {
  protected abstract handleDelta(delta: Delta, runId: string): void;

  /** Some providers pass reasoning or arguments as the token, so the chunk comes first. */
  override handleLLMNewToken(
    token: string,
    _indices: unknown,
    runId: string,
    _parentRunId?: string,
    _tags?: string[],
    fields?: HandleLLMNewTokenCallbackFields,
  ): void {
    const chunk = fieldsOf(fieldsOf(fields?.chunk).message ?? { content: token });
    this.handleDelta({ reasoning: reasoningOf(chunk), text: textOf(chunk) }, runId);
  }

  /** The only hook that fires under `streamEvents` version 3. */
  override handleChatModelStreamEvent(event: unknown, runId: string): void {
    const { reasoning, text } = fieldsOf(fieldsOf(event).delta);
    this.handleDelta({ reasoning: stringOf(reasoning), text: stringOf(text) }, runId);
  }
}

/** Whether the response has to be ended here. */
export function isCutBy(delta: Delta, run: LangChainRun): boolean {
  return (["reasoning", "text"] as const).some((channel) => delta[channel] && run.delta(channel, delta[channel]));
}
