import type { AgentEvent } from "@unloop/core";
import { type TranslationHooks, toEvents as translate } from "@unloop/core/adapter";
import { readMessage } from "./read.ts";

/**
 * Translates LangChain messages: instances, their plain fields, their `toJSON()` or their `toDict()`. Each assistant
 * message gives one step, except the last answer of a stopped run. Whatever is not a message is skipped.
 */
export function toEvents<Saved>(saved: Iterable<Saved>, hooks?: TranslationHooks<Saved>): Generator<AgentEvent> {
  return translate<Saved>(saved, readMessage, hooks);
}
