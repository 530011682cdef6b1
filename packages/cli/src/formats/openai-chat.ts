import { readOpenAiChat } from "@unloop/messages/read";
import { asEntries, asEntry, asText, type Entry, isEntry, sumOf } from "./entry.ts";
import { readMessages } from "./event-log.ts";
import type { Format, SavedRequest } from "./format.ts";
import { splitInput } from "./token-counts.ts";

const ROLES: unknown[] = ["system", "developer", "user", "assistant", "tool", "function"];

export const openAiChat: Format = {
  name: "openai-chat",
  recognises: (messages) => messages.some(({ role }) => ROLES.includes(role)) && !messages.some(isForeign),
  faultIn({ role, tool_calls: calls }) {
    if (!ROLES.includes(role)) return `needs a role, one of ${ROLES.join(", ")}`;
    const isNamed = (call: unknown): boolean => typeof callOf(asEntry(call)).name === "string";
    if (calls && !(Array.isArray(calls) && calls.every(isNamed))) return "has tool_calls with no function name";
  },
  read: (messages) => [{ events: readMessages(messages, readOpenAiChat, requestOf) }],
};

/** Other APIs use the same roles but keep their calls elsewhere. Read as chat, their loops would look healthy. */
function isForeign({ role, content, parts, toolCalls, toolInvocations }: Entry): boolean {
  if (parts || toolCalls || toolInvocations || (role === "assistant" && isEntry(content))) return true;
  return asEntries(content).some((block) => block.toolUse || asText(block.type)?.startsWith("tool"));
}

function callOf(call: Entry): Entry {
  return asEntry(call.function ?? call.custom);
}

function requestOf(message: Entry): SavedRequest {
  const usage = asEntry(message.usage);
  const cacheRead = asEntry(usage.prompt_tokens_details).cached_tokens;
  return {
    model: asText(message.model),
    tokens: sumOf(usage.total_tokens),
    tokenCounts: splitInput({ input: usage.prompt_tokens, cacheRead, output: usage.completion_tokens }),
  };
}
