import { toEvents } from "@unloop/langchain/events";
import { asEntry, type Entry, isEntry, sumOf } from "./entry.ts";
import type { Format } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";

const TYPES: unknown[] = ["human", "ai"];

export const langChain: Format = {
  name: "langchain",
  recognises: (messages) => messages.some((message) => isSerialized(message) || isPlain(message)),
  read: (messages) => [{ events: throughAdapter(toEvents, messages, (saved) => ({ tokens: tokensOf(saved) })) }],
};

function isSerialized({ lc, id, kwargs }: Entry): boolean {
  return lc === 1 && Array.isArray(id) && id.includes("messages") && isEntry(kwargs);
}

function isPlain(message: Entry): boolean {
  return TYPES.includes(message.type) && "content" in fieldsOf(message);
}

/** `toJSON()` keeps a message's fields under `kwargs`, and `toDict()` under `data`. */
function fieldsOf(message: Entry): Entry {
  return asEntry(message.kwargs ?? message.data ?? message);
}

function tokensOf(message: Entry): number | undefined {
  return sumOf(asEntry(fieldsOf(message).usage_metadata).total_tokens);
}
