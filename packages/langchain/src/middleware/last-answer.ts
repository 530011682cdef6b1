import { AIMessage } from "@langchain/core/messages";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { formatReport, type StuckReport } from "@unloop/core";
import type { GuardedRun } from "@unloop/core/adapter";
import { type ModelRequest, ProviderStrategy } from "langchain";
import { addMark } from "../mark.ts";
import { cuttableCall } from "./cuttable-call.ts";

/** Despite its type, `handler` gives the second form for a structured response. */
export type ModelResponse = AIMessage | { structuredResponse: unknown; messages: AIMessage[] };

export type CallModel = (changes?: Partial<ModelRequest>) => ModelResponse | Promise<ModelResponse>;

export function repliesIn(response: ModelResponse): AIMessage[] {
  return AIMessage.isInstance(response) ? [response] : response.messages.filter(AIMessage.isInstance);
}

/**
 * Asks for the answer so far, with tools off. Gives nothing if the call fails, runs away, says nothing or calls a
 * tool anyway. `spare` watches the stream, since the last step is no evidence for the run's own guard.
 */
export async function lastAnswer(
  request: ModelRequest,
  callModel: CallModel,
  spare: GuardedRun,
): Promise<ModelResponse | undefined> {
  // toolStrategy answers with a tool call, so there the agent's own tools go, and only the answer's tool stays.
  const needsTool = request.responseFormat && !(request.responseFormat instanceof ProviderStrategy);
  const toolsOff: Partial<ModelRequest> =
    needsTool || request.tools.length === 0 ? { tools: [], toolChoice: undefined } : { toolChoice: "none" };
  try {
    const outcome = await cuttableCall(spare, () => callModel(toolsOff));
    if (outcome.cut) return undefined;
    const replies = repliesIn(outcome.response);
    for (const reply of replies) addMark(reply, { last: true });
    return replies.slice(-1).every(isAnswer) ? outcome.response : undefined;
  } catch (error) {
    if (request.runtime.signal?.aborted || isGraphBubbleUp(error)) throw error;
    return undefined;
  }
}

export function reportMessage(report: StuckReport): AIMessage {
  const message = new AIMessage(formatReport(report));
  addMark(message, { last: true });
  return message;
}

function isAnswer({ text, tool_calls: calls = [], invalid_tool_calls: invalidCalls = [] }: AIMessage): boolean {
  return text.trim() !== "" && calls.length + invalidCalls.length === 0;
}
