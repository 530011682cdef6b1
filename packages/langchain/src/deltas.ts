import type { CallbackHandlerMethods } from "@langchain/core/callbacks/base";
import type { LangChainRun } from "./adapter.ts";
import { fieldsOf, reasoningOf, stringOf, textOf } from "./read.ts";

/** A piece of a response that streams. Either part may be empty. */
export type Delta = Record<"reasoning" | "text", string>;

/** The two hooks that LangChain streams a response's pieces through. */
export function deltaHooks(onDelta: (delta: Delta, runId: string) => void): CallbackHandlerMethods {
  return {
    // Some providers pass reasoning or arguments as the token, so the chunk comes first.
    handleLLMNewToken(token, _indices, runId, _parentRunId, _tags, fields) {
      const chunk = fieldsOf(fieldsOf(fields?.chunk).message ?? { content: token });
      onDelta({ reasoning: reasoningOf(chunk), text: textOf(chunk) }, runId);
    },
    // The only hook that fires under `streamEvents` version 3.
    handleChatModelStreamEvent(event, runId) {
      const { reasoning, text } = fieldsOf(fieldsOf(event).delta);
      onDelta({ reasoning: stringOf(reasoning), text: stringOf(text) }, runId);
    },
  };
}

/** Whether the response has to be ended here. */
export function isCutBy(delta: Delta, run: LangChainRun): boolean {
  return (["reasoning", "text"] as const).some((channel) => delta[channel] && run.delta(channel, delta[channel]));
}
