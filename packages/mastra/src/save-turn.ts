import { noopLogger } from "@mastra/core/logger";
import { ProcessorRunner } from "@mastra/core/processors";
import type { LoopGuardOptions, Step } from "./options.ts";
import { outputRunners } from "./runner.ts";

/** Long enough for a database and an embedding, and short enough that a store that hangs does not hide the stop. */
export const SAVE_DEADLINE_MS = 10_000;

/**
 * Mastra saves a turn in its memory's output processors, and skips those after a tripwire. The next turn would then
 * know nothing of this one: not its good work, not its refunds, and not the loop. So they are run here, after the
 * application's own, which may remove what must never be stored.
 */
export async function saveTurn(step: Step, { saveOnStop }: LoopGuardOptions): Promise<void> {
  const { agent, requestContext, messageList } = step;
  if (saveOnStop === false || !agent || !(await agent.getMemory({ requestContext }))) return;
  // A run that is stopped before it has any output has no runner for it, and adds nothing but the report.
  const outputProcessors = await agent.listOutputProcessors(requestContext);
  const ofAgent = new ProcessorRunner({ outputProcessors, logger: noopLogger, agentName: agent.name, agent });
  await (outputRunners.get(messageList) ?? ofAgent).runOutputProcessors(messageList, undefined, requestContext);
}
