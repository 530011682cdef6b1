import { simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

export const toolCall = (toolCallId, toolName, more) => ({
  type: "tool-call",
  toolCallId,
  toolName,
  input: '{"query":"crates"}',
  ...more,
});

function asStreamParts(part, id) {
  if (part.type !== "text") return [part];
  const deltas = part.text.match(/.{1,200}/g).map((delta) => ({ type: "text-delta", id, delta }));
  return [{ type: "text-start", id, providerMetadata: part.providerMetadata }, ...deltas, { type: "text-end", id }];
}

/** For content that the chat-completions format cannot carry, and for load. `respond` returns a response's parts. */
export function mockModel(respond) {
  const requests = [];
  const questions = [];
  async function doGenerate(request) {
    const isQuestion = request.prompt[0].role === "system" && !request.tools;
    if (isQuestion) questions.push(request);
    const content = isQuestion ? [{ type: "text", text: "no" }] : await respond(request, requests.push(request) - 1);
    const unified = content.some((part) => part.type === "tool-call") ? "tool-calls" : "stop";
    return { content, finishReason: { unified }, usage, warnings: [] };
  }
  async function doStream(request) {
    const { content, finishReason } = await doGenerate(request);
    const parts = content.flatMap((part, index) => asStreamParts(part, `${index}`));
    const chunks = [...parts, { type: "finish", finishReason, usage }];
    return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
  }
  return { model: new MockLanguageModelV3({ doGenerate, doStream }), requests, questions };
}
