import type { ProcessOutputResultArgs } from "@mastra/core/processors";
import type { LoopGuardOptions, Step } from "./options.ts";

/** Long enough for a database and an embedding, and short enough that a store that hangs does not hide the stop. */
export const SAVE_DEADLINE_MS = 10_000;

/**
 * Mastra saves a turn in its memory's output processors, and skips those after a tripwire. The next turn would then
 * know nothing of this one: not its good work, not its refunds, and not the loop. So they are run here.
 */
export async function saveTurn(step: Step, { saveOnStop }: LoopGuardOptions): Promise<void> {
  const { agent, requestContext, messageList, abort } = step;
  const memory = await agent?.getMemory({ requestContext });
  if (!agent || !memory) return;
  // The agent's own output processors may remove what must never be stored.
  if (!(saveOnStop ?? (await agent.listConfiguredOutputProcessors(requestContext)).length === 0)) return;
  const usage = { inputTokens: undefined, outputTokens: undefined, totalTokens: undefined };
  const result = { text: "", usage, finishReason: "other", steps: [] };
  const messages = messageList.get.response.db();
  const args = { agent, requestContext, messageList, messages, result, abort, retryCount: 0 };
  for (const processor of await memory.getOutputProcessors([], requestContext)) {
    await processor.processOutputResult?.({ ...args, state: {} } as ProcessOutputResultArgs);
  }
}
