import type { MastraDBMessage as Saved } from "@mastra/core/agent";
import type { AgentEvent } from "@unloop/core";
import { type TranslationHooks, toEvents as translate } from "@unloop/core/adapter";
import { readMessage } from "./read.ts";

/** Translates Mastra's saved messages: one step for each response, except the report that ends a stopped run. */
export function toEvents(saved: Iterable<Saved>, hooks?: TranslationHooks<Saved>): Generator<AgentEvent> {
  return translate(saved, readMessage, hooks);
}
