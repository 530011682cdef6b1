import { createGuard, type StepEvent } from "@unloop/core";
import { JUDGE_INSTRUCTIONS } from "../../core/src/judge/question.ts";
import type { WireMessage } from "./providers/protocol.ts";
import type { ModelRequest } from "./script.ts";

export function textOf({ content }: WireMessage): string {
  return typeof content === "string" ? content : (content ?? []).flatMap((part) => part.text ?? []).join("\n");
}

/** The end of the guard's request for a last answer, asked of the guard so that no test pins its wording. */
function lastAnswerSentence(): string {
  const step: StepEvent = { type: "step", calls: [{ tool: "lookup", input: {}, output: "the same" }] };
  const guard = createGuard({ thresholds: [2], stopAt: 3 });
  const [, , verdict] = [guard.observe(step), guard.observe(step), guard.observe(step)];
  if (verdict.action !== "stop") throw new Error("the third identical step was not a stop");
  return verdict.message.split(". ").at(-1) as string;
}

const LAST_ANSWER_SENTENCE = lastAnswerSentence();

/** Tools are off or, as not every provider can turn them off, the guard's words ask for the last answer. */
export function asksForLastAnswer({ toolsOff, messages }: ModelRequest): boolean {
  return toolsOff || messages.slice(-1).some((message) => textOf(message).includes(LAST_ANSWER_SENTENCE));
}

/** A host may send the judge's instructions as a system prompt, or put them before the question. */
export function isJudgeQuestion({ messages }: ModelRequest): boolean {
  return messages.some((message) => textOf(message).includes(JUDGE_INSTRUCTIONS));
}

/** The guard's messages in a request, oldest first. */
export function remindersIn(request: ModelRequest): string[] {
  return request.messages
    .filter((message) => message.role !== "assistant")
    .flatMap((message) => textOf(message).match(/\[unloop\].*/g) ?? []);
}

/** The steps after which the model was sent a new reminder. The request for a last answer is not one. */
export function remindedAfter(requests: ModelRequest[]): number[] {
  const counts = requests.map((request) => remindersIn(request).length);
  return requests.flatMap((request, step) =>
    !asksForLastAnswer(request) && (counts[step] ?? 0) > (counts[step - 1] ?? 0) ? [step] : [],
  );
}

/** The ids of calls whose results do not come directly after them. */
export function unansweredCalls({ messages }: { messages: WireMessage[] }): string[] {
  return messages.flatMap(({ tool_calls: calls }, index) => {
    if (!calls) return [];
    const answered = messages.slice(index + 1, index + 1 + calls.length).map((message) => message.tool_call_id);
    return calls.map((call) => call.id).filter((id) => !answered.includes(id));
  });
}

/** The ids of results that answer no open call of the assistant message directly before them. */
export function strayResults({ messages }: { messages: WireMessage[] }): string[] {
  let open = new Set<string>();
  return messages.flatMap(({ role, tool_calls: calls, tool_call_id: id = "" }) => {
    if (role === "tool") return open.delete(id) ? [] : [id];
    open = new Set(calls?.map((call) => call.id));
    return [];
  });
}
