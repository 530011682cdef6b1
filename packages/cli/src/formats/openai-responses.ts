import { readOpenAiResponses } from "@unloop/messages/read";
import { asText, type Entry } from "./entry.ts";
import { readMessages } from "./event-log.ts";
import type { Format } from "./format.ts";

const OWN_TYPES: unknown[] = [
  "function_call",
  "reasoning",
  "mcp_call",
  "web_search_call",
  "file_search_call",
  "code_interpreter_call",
];

export const openAiResponses: Format = {
  name: "openai-responses",
  // Other logs, too, have lines of a type such as "tool_call". Read as items, their results would be lost.
  recognises: (items) =>
    items.some(isOwnItem) && !items.some(({ type, tool_calls: calls }) => calls || type === "tool_call"),
  faultIn: ({ type, role }) => (type || role ? undefined : "has neither a type nor a role"),
  read: (items, request) => [
    {
      events: readMessages(items, readOpenAiResponses, () => ({})),
      unread: request?.previous_response_id
        ? "its earlier steps could not be read, because OpenAI keeps them"
        : undefined,
    },
  ],
};

function isOwnItem(item: Entry): boolean {
  return OWN_TYPES.includes(item.type) || (/_call(?:_output)?$/.test(asText(item.type) ?? "") && "call_id" in item);
}
