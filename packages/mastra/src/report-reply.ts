import type { CachedLLMStepChunk, CachedLLMStepResponse } from "@mastra/core/processors";
import { withMark } from "./marks.ts";
import type { Step } from "./options.ts";

// A stopped run ends with the report as the model's reply. One that ended on a tool's result could not be continued on
// Mistral, which wants a reply before the next prompt, and a subagent's parent is told nothing but the reply.

const asLastResponse = () => withMark({}, { last: true });

/** Before a tripwire, which lets no response through. The chunks become the result's `text`. */
export async function addReply({ messageList, rotateResponseMessageId, writer }: Step, text: string): Promise<void> {
  const id = rotateResponseMessageId?.() ?? crypto.randomUUID();
  const parts = [{ type: "step-start" as const }, { type: "text" as const, text, providerMetadata: asLastResponse() }];
  messageList.add({ id, role: "assistant", createdAt: new Date(), content: { format: 2, parts } }, "response");
  for (const chunk of textChunks(text)) await writer?.custom(chunk);
}

/** In place of a request, in the form of a cached response. */
export function replyInstead(text: string): CachedLLMStepResponse {
  const usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  const messages = { all: [], user: [], nonUser: [] };
  const payload = { stepResult: { reason: "stop" }, output: { usage }, metadata: {}, messages };
  return { chunks: [...textChunks(text), { type: "finish", payload }], request: {} };
}

function textChunks(text: string): CachedLLMStepChunk[] {
  const id = "unloop-report";
  return [
    { type: "text-start", payload: { id, providerMetadata: asLastResponse() } },
    { type: "text-delta", payload: { id, text } },
    { type: "text-end", payload: { id } },
  ];
}
