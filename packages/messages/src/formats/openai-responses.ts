import type { Entry } from "@unloop/core/adapter";
import { type Fields, fieldsOf, listOf, parseOrKeep, textOf } from "../fields.ts";
import { type Call, type Format, withNote } from "./format.ts";

// OpenAI's Agents SDK saves these items too. It spells `call_id` as `callId`, and `_output` as `_result`.

/** The calls of tools that OpenAI runs itself. Each holds its own result. */
const HOSTED: unknown[] = ["mcp_call", "web_search_call", "file_search_call", "code_interpreter_call"];
/** Other results, such as a screenshot, have a fixed shape with no room for text. */
const TEXT_RESULTS: unknown[] = ["function_call_output", "custom_tool_call_output"];
/** Bounds the look back, so that a long list costs no more for each item than a short one. */
const MAX_ITEMS_OF_A_RESPONSE = 100;

export const openAiResponses: Format = {
  read: readOpenAiResponses,
  // Reasoning items have nothing else to tell them apart.
  idOf: (item) => textOf(fieldsOf(item).id),
  readCall,
  roleOf,
  appendToResult(result, note) {
    const item = fieldsOf(result);
    if (!TEXT_RESULTS.includes(item.type)) return undefined;
    return { ...item, output: withNote(item.output, note, "input_text") };
  },
  messagesIn: ({ output }) => listOf(output),
  endpointIn: ({ responses }) => responses,
  question: (instructions, input) => ({ instructions, input, store: false }),
};

export function readOpenAiResponses(message: unknown, index: number, messages: readonly unknown[]): Entry[] {
  const item = fieldsOf(message);
  const role = roleOf(item);
  if (role === "result") return [readResult(item, item.output)];
  if (item.type === "compaction") return [{ type: "compaction" }];
  if (role === "other") return item.role === "user" ? [{ type: "user", text: textOf(item.content) }] : [];

  const response = { type: "response", continues: continuesStep(index, messages) } as const;
  if (item.role === "assistant") return [{ ...response, text: textOf(item.content) }];
  if (item.type === "reasoning") return [{ ...response, reasoning: textOf(item.content) ?? textOf(item.summary) }];
  const ownResult = item.error ?? item.output ?? item.outputs ?? item.results ?? undefined;
  return [{ ...response, calls: [readCall(item)] }, ...(ownResult === undefined ? [] : [readResult(item, ownResult)])];
}

/**
 * Items do not say which response they came in. A step goes on until the model has been given something, which a tool
 * that OpenAI runs does at once. But it cannot end while one of the caller's tools has yet to answer.
 */
function continuesStep(index: number, items: readonly unknown[]): boolean {
  if (!HOSTED.includes(fieldsOf(items[index - 1]).type)) return roleOf(items[index - 1]) === "response";
  const before = listOf(items.slice(Math.max(0, index - MAX_ITEMS_OF_A_RESPONSE), index));
  return roleOf(before.findLast((item) => "call_id" in item || roleOf(item) !== "response")) === "response";
}

function roleOf(message: unknown): ReturnType<Format["roleOf"]> {
  const { role, type } = fieldsOf(message);
  const kind = textOf(type) ?? "";
  if (role === "assistant" || kind === "reasoning" || kind.endsWith("_call")) return "response";
  return /_(?:output|call_result)$/.test(kind) ? "result" : "other";
}

function readCall(item: Fields): Call {
  const input = item.input ?? item.action ?? item.actions ?? item.operation ?? item.queries ?? item.code;
  const tool = textOf(item.name ?? item.type) ?? "";
  return { id: callIdOf(item), tool, input: parseOrKeep(item.arguments) ?? input };
}

function readResult(item: Fields, output: unknown): Entry {
  const { type, text } = fieldsOf(output);
  const isError = Boolean(item.error) || item.status === "failed";
  return { type: "result", id: callIdOf(item), output: type === "text" ? text : output, ...(isError && { isError }) };
}

function callIdOf(item: Fields): unknown {
  return item.call_id ?? item.callId ?? item.id;
}
