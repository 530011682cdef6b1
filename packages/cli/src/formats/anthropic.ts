import { readAnthropic } from "@unloop/messages/read";
import { asEntries, asEntry, asText, type Entry, isEntry, timeOf } from "./entry.ts";
import { readMessages } from "./event-log.ts";
import type { Format, SavedRequest } from "./format.ts";
import { anthropicCounts } from "./token-counts.ts";

const ROLES: unknown[] = ["system", "user", "assistant"];
/** Calls and results include those of tools that Anthropic runs, such as `server_tool_use` and `mcp_tool_result`. */
const CALL_OR_RESULT = /(?:^|_)tool_(?:use|result)$/;
/** A block of the Python SDK as `json.dump(…, default=str)` saves it. */
const PYTHON_CALL = /^\w*ToolUseBlock\(id='([^']*)',.*? input=(\{.*\}), name='([^']*)', type=/s;

/** Messages with nothing but text are valid OpenAI chat as well, and are read as that. */
export const anthropic: Format = {
  name: "anthropic",
  // Gateways keep Claude's thinking blocks inside OpenAI chat messages, whose calls are in `tool_calls`.
  recognises: (entries) => entries.some(hasAnthropicBlocks) && !entries.some(({ tool_calls: calls }) => calls),
  faultIn(entry) {
    const { role } = messageIn(entry);
    // A log may have lines that are no messages, and so have no role.
    if (role !== undefined && !ROLES.includes(role)) return `needs a role, one of ${ROLES.join(", ")}`;
  },
  read: (entries) => [
    { events: readMessages(entries, (entry) => readAnthropic(plainMessage(asEntry(entry))), requestOf) },
  ],
};

export function hasAnthropicBlocks(entry: Entry): boolean {
  const { role, content } = messageIn(entry);
  return !!role && asEntries(content).some(isOwnBlock);
}

/** Logs often wrap each message in a line of their own making. */
function messageIn(entry: Entry): Entry {
  return isEntry(entry.message) ? entry.message : entry;
}

function isOwnBlock({ type, signature }: Entry): boolean {
  return CALL_OR_RESULT.test(asText(type) ?? "") || (type === "thinking" && typeof signature === "string");
}

function plainMessage(entry: Entry): Entry {
  const message = messageIn(entry);
  return Array.isArray(message.content) ? { ...message, content: message.content.map(asBlock) } : message;
}

function requestOf(entry: Entry): SavedRequest {
  const { model, usage } = messageIn(entry);
  return { model: asText(model), time: timeOf(entry.timestamp), tokenCounts: anthropicCounts(asEntry(usage)) };
}

function asBlock(saved: unknown): Entry {
  if (typeof saved !== "string") return asEntry(saved);
  const [, id, input, name] = PYTHON_CALL.exec(saved) ?? [];
  return name ? { type: "tool_use", id, name, input } : { type: "text", text: saved };
}
