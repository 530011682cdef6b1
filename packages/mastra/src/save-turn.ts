import type { MessageList } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { ProcessorRunner } from "@mastra/core/processors";
import type { LoopGuardOptions, Step } from "./options.ts";

/** Long enough for a database and an embedding, and short enough that a store that hangs does not hide the stop. */
export const SAVE_DEADLINE_MS = 10_000;

/** By a run's list of messages, what runs its output processors. Those given to a call replace the agent's. */
const outputRunners = new WeakMap<MessageList, ProcessorRunner>();

let isWatching = false;

/** No hook is shown a call's output processors, so they are noted when a response first streams through them. */
export function watchOutputProcessors(): void {
  if (isWatching) return;
  isWatching = true;
  const { processPart } = ProcessorRunner.prototype;
  ProcessorRunner.prototype.processPart = function (this: ProcessorRunner, ...args) {
    const [, , , , messageList] = args;
    if (messageList) outputRunners.set(messageList, this);
    return processPart.apply(this, args);
  } as typeof processPart;
}

/**
 * Mastra saves a turn in its last output processors, and skips them all after a tripwire. The next turn would then
 * know nothing of this one: not its good work, not its refunds, and not the loop. So they are run here, with those
 * before them, which may remove what must never be stored.
 */
export async function saveTurn(step: Step, { saveOnStop }: LoopGuardOptions): Promise<void> {
  const { agent, requestContext, messageList } = step;
  if (saveOnStop === false || !agent || !(await agent.getMemory({ requestContext }))) return;
  // A run can be stopped before its first response.
  const runner =
    outputRunners.get(messageList) ??
    new ProcessorRunner({
      outputProcessors: await agent.listOutputProcessors(requestContext),
      logger: noopLogger,
      agentName: agent.name,
      agent,
    });
  await runner.runOutputProcessors(messageList, undefined, requestContext);
}
