import type { ToolCall } from "@unloop/core";
import { isReminder, splitReminder } from "@unloop/core/adapter";
import { asEntries, asEntry, asText, type Entry, parseOrKeep, sumOf, textOf } from "./entry.ts";
import type { Format, SavedEvent } from "./format.ts";

const ROLES: unknown[] = ["system", "developer", "user", "assistant", "tool", "function"];

export const openAiChat: Format = {
  name: "openai-chat",
  recognises: (messages) => messages.some(({ role }) => ROLES.includes(role)) && !messages.some(isForeign),
  faultIn({ role, tool_calls: calls }) {
    if (!ROLES.includes(role)) return `needs a role, one of ${ROLES.join(", ")}`;
    const isNamed = (call: unknown): boolean => typeof callOf(asEntry(call)).name === "string";
    if (calls && !(Array.isArray(calls) && calls.every(isNamed))) return "has tool_calls with no function name";
  },
  read: (messages) => [{ events: toEvents(messages) }],
};

/** Other APIs use the same roles but keep their calls elsewhere. Read as chat, their loops would look healthy. */
function isForeign({ content, parts, toolCalls, toolInvocations }: Entry): boolean {
  if (parts || toolCalls || toolInvocations) return true;
  return asEntries(content).some((block) => block.toolUse || asText(block.type)?.startsWith("tool"));
}

function callOf(call: Entry): Entry {
  return asEntry(call.function ?? call.custom);
}

function toEvents(messages: Entry[]): SavedEvent[] {
  const events: SavedEvent[] = [];
  const calls = new Map<unknown, ToolCall>();

  function addStep(message: Entry): void {
    // The older function_call and its result have no id, so they pair up under `undefined`.
    const saved = message.function_call ? [{ function: message.function_call }] : [];
    events.push({
      type: "step",
      text: textOf(message.content),
      reasoning: asText(message.reasoning_content ?? message.reasoning),
      tokens: sumOf(asEntry(message.usage).total_tokens),
      calls: asEntries(message.tool_calls ?? saved).map((entry) => {
        const { name, arguments: raw, input } = callOf(entry);
        const call = { tool: asText(name) ?? "", input: parseOrKeep(raw ?? input), output: undefined };
        calls.set(entry.id, call);
        return call;
      }),
    });
  }

  function addResult({ tool_call_id: id, content, is_error: isError }: Entry): void {
    const split = typeof content === "string" ? splitReminder(content) : undefined;
    const call = calls.get(id);
    if (call) Object.assign(call, { output: split?.text ?? content, isError });
    if (split?.reminder) events.push({ type: "reminder" });
  }

  for (const message of messages) {
    if (message.origin === "compaction") events.push({ type: "compaction" });
    else if (message.role === "assistant") addStep(message);
    else if (message.role === "tool" || message.role === "function") addResult(message);
    else if (message.role === "user") {
      const text = textOf(message.content);
      const automated = message.origin === "automation";
      events.push(isReminder(text ?? "") ? { type: "reminder" } : { type: "user", text, automated });
    }
  }
  return events;
}
