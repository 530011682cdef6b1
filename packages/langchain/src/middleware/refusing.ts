import { type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { type LangChainRun, pendingCalls, refusalsIn } from "../adapter.ts";

/** The state update that answers the refused calls. createAgent runs only the calls that have no result yet. */
export function refuse(conversation: BaseMessage[], run: LangChainRun): { messages: ToolMessage[]; jumpTo?: "model" } {
  const messages = refusalsIn(conversation, run).map(
    ({ call, message }) =>
      new ToolMessage({ content: message, tool_call_id: call.id ?? "", name: call.name, status: "error" }),
  );
  // With no call left to run, createAgent would end the run.
  return pendingCalls([...conversation, ...messages]).length === 0 ? { messages, jumpTo: "model" } : { messages };
}

/**
 * `humanInTheLoopMiddleware` also asks about a call that was refused, and a rejection then gives it a second result,
 * which no provider takes. The model sees only the first.
 */
export function withOneResultPerCall(messages: BaseMessage[]): BaseMessage[] {
  let waiting: (string | undefined)[] = [];
  let answered = new Set<string>();
  return messages.filter((message) => {
    if (!ToolMessage.isInstance(message)) {
      waiting = ((message as { tool_calls?: ToolCall[] }).tool_calls ?? []).map(({ id }) => id);
      answered = new Set();
      return true;
    }
    const id = message.tool_call_id;
    if (!waiting.includes(id)) return !answered.has(id);
    waiting.splice(waiting.indexOf(id), 1);
    answered.add(id);
    return true;
  });
}
