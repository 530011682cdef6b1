import type { Entry, ResponseEntry } from "@unloop/core/adapter";
import { markOf } from "./mark.ts";

type Fields = Record<string, unknown>;

/** Takes an instance, its plain fields, its `toJSON()` or its `toDict()`. Anything else means nothing. */
export function readMessage(saved: unknown): Entry[] {
  const outer = fieldsOf(saved);
  const isSerialized = outer.type === "constructor";
  const fields = fieldsOf(isSerialized ? outer.kwargs : (outer.data ?? outer));
  if (fieldsOf(fields.additional_kwargs).lc_source === "summarization") return [{ type: "compaction" }];

  const type = isSerialized ? listOf(outer.id).at(-1) : outer.type;
  switch (kindOf(type) ?? kindOf(fields.role)) {
    case "human":
      return [{ type: "user", text: textOf(fields), automated: isAutomated(fields) }];
    case "ai":
      return [readReply(fields)];
    case "tool":
      return [{ type: "result", id: fields.tool_call_id, output: fields.content, isError: fields.status === "error" }];
    default:
      return [];
  }
}

export function readReply(reply: object): ResponseEntry {
  const fields = fieldsOf(reply);
  const requested = [...listOf(fields.tool_calls), ...listOf(fields.invalid_tool_calls)].map(fieldsOf);
  const { total_tokens: tokens } = fieldsOf(fields.usage_metadata);
  return {
    type: "response",
    text: textOf(fields),
    reasoning: reasoningOf(fields),
    calls: requested.map(({ id, name, args }) => ({ id, tool: stringOf(name), input: args })),
    usage: typeof tokens === "number" ? { tokens } : undefined,
    mark: markOf(fields),
  };
}

const KINDS = new Map(Object.entries({ human: "human", user: "human", ai: "ai", assistant: "ai", tool: "tool" }));

/** `name` is a `type`, a `role` or the name of a class, such as `AIMessageChunk`. */
function kindOf(name: unknown): string | undefined {
  const given = stringOf(name);
  return KINDS.get(given) ?? KINDS.get(given.toLowerCase().replace(/message(chunk)?$/, ""));
}

/** Whether a program wrote this human message. LangChain's own middleware names itself in `lc_source`. */
export function isAutomated(message: { additional_kwargs?: unknown }): boolean {
  const { unloop, lc_source: source } = fieldsOf(message.additional_kwargs);
  return fieldsOf(unloop).automated === true || source !== undefined;
}

export function textOf({ content }: Fields): string {
  if (typeof content === "string") return content;
  return listOf(content)
    .map(fieldsOf)
    .map((block) => (block.type === "text" ? stringOf(block.text) : ""))
    .join("");
}

/** Providers put reasoning in content blocks or beside them, and some in both. */
export function reasoningOf({ content, additional_kwargs }: Fields): string {
  const inBlocks = listOf(content)
    .map(fieldsOf)
    .map((block) => textOf({ content: block.reasoning ?? block.thinking ?? fieldsOf(block.reasoningText).text }));
  const beside = fieldsOf(additional_kwargs);
  const summary = listOf(fieldsOf(beside.reasoning).summary).map((part) => stringOf(fieldsOf(part).text));
  return inBlocks.join("") || stringOf(beside.reasoning_content) || summary.join("");
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function stringOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}
