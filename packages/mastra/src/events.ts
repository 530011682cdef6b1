import type { MastraDBMessage } from "@mastra/core/agent";
import type { AgentEvent } from "@unloop/core";
import { type TranslationHooks, toEvents as translate } from "@unloop/core/adapter";
import { readMessage } from "./read.ts";

/** Translates Mastra's saved messages: one step for each response, except the report that ends a stopped run. */
export function toEvents(
  saved: Iterable<MastraDBMessage>,
  hooks?: TranslationHooks<MastraDBMessage>,
): Generator<AgentEvent> {
  return translate(saved, readMessage, hooks);
}
