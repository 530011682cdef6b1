import type { AIMessage, BaseMessage, ToolCall, ToolMessage } from "@langchain/core/messages";
import { type Adapter, defineAdapter, type Run } from "@unloop/core/adapter";
import { markOf } from "./mark.ts";
import type { Model } from "./models.ts";
import type { LangChainRunInfo } from "./options.ts";
import { readMessage } from "./read.ts";

export type LangChainRun = Run<BaseMessage, LangChainRunInfo, Model>;

/** Each step is read from the next prompt, since unknown tools and bad arguments fire no callback. */
export const adapter: Adapter<BaseMessage> = defineAdapter<BaseMessage>({
  read: readMessage,
  idOf: ({ id }) => id,
  stepsIn: (message) => (message.type === "ai" && !markOf(message)?.last ? 1 : 0),
});

/** The calls of the last reply that have no result yet, as one has that a person rejected. */
export function pendingCalls(messages: BaseMessage[]): ToolCall[] {
  const index = messages.findLastIndex((message) => message.type === "ai");
  const answered = new Set(messages.slice(index + 1).map((message) => (message as ToolMessage).tool_call_id));
  const calls = (messages[index] as AIMessage | undefined)?.tool_calls ?? [];
  return calls.filter(({ id }) => !id || !answered.has(id));
}

/** The pending calls that must not run, each with what the model is told. They are decided at once and in order. */
export function refusalsIn(messages: BaseMessage[], run: LangChainRun): { call: ToolCall; message: string }[] {
  return pendingCalls(messages).flatMap((call) => {
    const answer = run.check({ tool: call.name, input: call.args }, messages);
    return answer.action === "refuse" ? [{ call, message: answer.message }] : [];
  });
}
