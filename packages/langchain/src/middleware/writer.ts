import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import type { Note, Writer } from "@unloop/core/adapter";
import { markOf } from "../mark.ts";
import { contentWithNote, copyOf, roleOf } from "../with-note.ts";
import type { Stored } from "./state.ts";

/**
 * Gemini refuses a call that it has not signed, and its client fills one in only for some models' names. Google
 * documents this stand-in. Other clients ignore the key.
 */
const GEMINI_SIGNATURES = "__gemini_function_call_thought_signatures__";
const UNSIGNED = "skip_thought_signature_validator";

/** `storedNotes` are those of a thread that version 1 began. */
export function writerFor(messages: BaseMessage[], storedNotes: Stored["notes"]): Writer<BaseMessage> {
  return {
    roleOf,
    forOtherModel,
    userMessage: (text) => new HumanMessage(text),
    appendToResult(result, text) {
      const content = contentWithNote(result, text);
      return content === undefined ? undefined : copyOf(result, { content });
    },
    markOf(reply, index) {
      const texts = storedNotes?.find(({ after }) => after === messages[index - 1]?.id)?.texts;
      const notes = texts?.map((text): Note => ({ kind: "guidance", text, via: "message" }));
      return notes ? { notes, ...markOf(reply) } : markOf(reply);
    },
  };
}

/** Each client keeps reasoning and its signatures in a place of its own. Text and calls are what all of them take. */
function forOtherModel(message: BaseMessage, portableId: (id: string) => string): BaseMessage | undefined {
  if (ToolMessage.isInstance(message)) return copyOf(message, { tool_call_id: portableId(message.tool_call_id) });
  const { text, tool_calls: calls = [], invalid_tool_calls: invalidCalls = [] } = message as AIMessage;
  if (text === "" && calls.length === 0) return undefined;
  const renamed = <Call extends { id?: string }>(call: Call): Call => ({ ...call, id: portableId(call.id ?? "") });
  const signatures = Object.fromEntries(calls.map((call) => [renamed(call).id, UNSIGNED]));
  return new AIMessage({
    content: text,
    tool_calls: calls.map(renamed),
    invalid_tool_calls: invalidCalls.map(renamed),
    additional_kwargs: { [GEMINI_SIGNATURES]: signatures },
  });
}
