import type { AgentEvent } from "@unloop/core";
import { type TranslationHooks as Hooks, toEvents as translate } from "@unloop/core/adapter";
import type { ModelMessage, UIMessage } from "ai";
import { readMessage } from "./read.ts";
import { asModelMessages } from "./ui-messages.ts";

/**
 * Translates model messages of `ai` 6 or 7: one step for each assistant turn, except the last step after a stop.
 * Malformed entries are skipped.
 */
export function toEvents(saved: Iterable<ModelMessage>, hooks?: Hooks<ModelMessage>): Generator<AgentEvent> {
  return translate(saved, readMessage, hooks);
}

/** Translates UI messages of `ai` 6 or 7. One assistant message holds several steps. */
export function uiMessagesToEvents(saved: Iterable<UIMessage>, hooks?: Hooks<UIMessage>): Generator<AgentEvent> {
  return translate(saved, (message) => [...asModelMessages(message)].flatMap(readMessage), hooks);
}
