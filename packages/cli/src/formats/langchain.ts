import { toEvents } from "@unloop/langchain/events";
import { asEntry, asText, type Entry, isEntry, sumOf } from "./entry.ts";
import type { Format, SavedRequest } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";
import { splitInput } from "./token-counts.ts";

const TYPES: unknown[] = ["human", "ai"];

export const langChain: Format = {
  name: "langchain",
  recognises: (messages) => messages.some((message) => isSerialized(message) || isPlain(message)),
  read: (messages) => [{ events: throughAdapter(toEvents, messages, requestOf) }],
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

function requestOf(message: Entry): SavedRequest {
  const fields = fieldsOf(message);
  const usage = asEntry(fields.usage_metadata);
  const { cache_read: cacheRead, cache_creation: cacheWrite } = asEntry(usage.input_token_details);
  const response = asEntry(fields.response_metadata);
  // For Gemini, only the total includes the model's thinking, which is billed as output.
  const beyondInput = (sumOf(usage.total_tokens) ?? 0) - (sumOf(usage.input_tokens) ?? Infinity);
  const output = beyondInput > 0 ? beyondInput : usage.output_tokens;
  return {
    model: asText(response.model_name ?? response.model),
    tokens: sumOf(usage.total_tokens),
    tokenCounts: splitInput({ input: usage.input_tokens, cacheRead, cacheWrite, output }),
  };
}
