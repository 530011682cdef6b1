import type { Entry } from "@unloop/core/adapter";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.ts";
import { type Call, type Format, withNote } from "./format.ts";

/** The API demands a limit. This leaves a model that always thinks the room to do so, and then to answer. */
const JUDGE_MAX_TOKENS = 4096;

// Calls and results include those of tools that Anthropic runs, such as `server_tool_use` and `mcp_tool_result`.
const isCall = ({ type }: Fields): boolean => /(?:^|_)tool_use$/.test(textOf(type) ?? "");
const isResult = ({ type }: Fields): boolean => /(?:^|_)tool_result$/.test(textOf(type) ?? "");

export const anthropic: Format = {
  read: readAnthropic,
  readCall,
  roleOf(message) {
    const { role, content } = fieldsOf(message);
    if (role === "assistant") return "response";
    return listOf(content).some(isResult) ? "result" : "other";
  },
  appendToResult(result, note) {
    const blocks = listOf(fieldsOf(result).content);
    const index = blocks.findLastIndex(isResult);
    const noted = { ...blocks[index], content: withNote(blocks[index]?.content, note) };
    return { ...fieldsOf(result), content: blocks.with(index, noted) };
  },
  messagesIn: (response) => [response],
  endpointIn: ({ messages }) => messages,
  question: (system, content) => ({ system, messages: [{ role: "user", content }], max_tokens: JUDGE_MAX_TOKENS }),
};

export function readAnthropic(message: unknown): Entry[] {
  const { role, content } = fieldsOf(message);
  const blocks = listOf(content);
  const entries: Entry[] = blocks.filter(isResult).map(readResult);
  if (role === "assistant") {
    const calls = blocks.filter(isCall).map(readCall);
    entries.unshift({ type: "response", text: textOf(content), reasoning: textOf(blocks, "thinking"), calls });
  }
  // Text beside results is the application's own note, and a person cannot have read the results yet.
  if (role === "user" && entries.length === 0) entries.push({ type: "user", text: textOf(content) });
  // The summary comes before the rest of its response, whose calls have yet to be answered.
  return blocks.some(({ type }) => type === "compaction") ? [{ type: "compaction" }, ...entries] : entries;
}

function readCall({ id, name, input }: Fields): Call {
  return { id, tool: textOf(name) ?? "", input };
}

function readResult({ tool_use_id: id, content: output, is_error: isError }: Fields): Entry {
  const isServerError = textOf(fieldsOf(output).type)?.endsWith("_error") === true;
  return { type: "result", id, output, ...((isError === true || isServerError) && { isError: true }) };
}
