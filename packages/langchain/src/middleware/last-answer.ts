import type { ModelRequest } from "langchain";
import { fieldsOf } from "../read.ts";

/** `ChatOpenAI` leaves a choice that is a string out of a Responses request, but passes on an object with a `type`. */
const NONE_FOR_RESPONSES = { type: "none", toJSON: () => "none" };

/**
 * The requests for a last answer, to be tried in turn. The tools stay, because some providers refuse a conversation
 * whose tools have changed. Bedrock's client has no "none", so the second only asks the model to call no tool.
 */
export function lastAnswerRequests(request: ModelRequest): ModelRequest[] {
  const { toolChoice: _, ...withoutChoice } = request;
  if (request.tools.length === 0) return [withoutChoice];
  const lastReply = request.messages.findLast((message) => message.type === "ai");
  const toolChoice = fieldsOf(lastReply?.response_metadata).object === "response" ? NONE_FOR_RESPONSES : "none";
  return [{ ...request, toolChoice } as ModelRequest, withoutChoice];
}
