import type { Entry } from "@unloop/core/adapter";
import { type Fields, fieldsOf, listOf, parseOrKeep, textOf } from "../fields.ts";
import { type Call, type Format, withNote } from "./format.ts";

export const openAiChat: Format = {
  read: readOpenAiChat,
  readCall,
  roleOf(message) {
    const { role } = fieldsOf(message);
    if (role === "assistant") return "response";
    return role === "tool" || role === "function" ? "result" : "other";
  },
  appendToResult: (result, note) => ({ ...fieldsOf(result), content: withNote(fieldsOf(result).content, note) }),
  messagesIn: ({ choices }) => [listOf(choices)[0]?.message],
  endpointIn: ({ chat }) => fieldsOf(chat).completions,
  question: (system, prompt) => ({
    messages: [
      { role: "system", content: system },
      { role: "user", content: prompt },
    ],
  }),
};

/** `is_error` and `origin` are not OpenAI's. Applications add them to the transcripts that they save. */
export function readOpenAiChat(message: unknown): Entry[] {
  const fields = fieldsOf(message);
  const { role, content, origin, tool_call_id: id, is_error: isError } = fields;
  if (origin === "compaction") return [{ type: "compaction" }];
  if (role === "user") return [{ type: "user", text: textOf(content), automated: origin === "automation" }];
  if (role === "tool" || role === "function") {
    return [{ type: "result", id, output: content, ...(typeof isError === "boolean" && { isError }) }];
  }
  if (role !== "assistant") return [];
  // The older function_call and its result have no id, so they pair up under `undefined`.
  const calls = fields.function_call ? [{ function: fields.function_call }] : listOf(fields.tool_calls);
  const reasoning = textOf(fields.reasoning_content ?? fields.reasoning);
  return [{ type: "response", text: textOf(content), reasoning, calls: calls.map(readCall) }];
}

function readCall(call: Fields): Call {
  const { name, arguments: raw, input } = fieldsOf(call.function ?? call.custom);
  return { id: call.id, tool: textOf(name) ?? "", input: parseOrKeep(raw ?? input) };
}
