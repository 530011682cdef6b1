import type { MessageList } from "@mastra/core/agent";
import { ProcessorRunner, type RunProcessInputStepResult } from "@mastra/core/processors";

// Any later processor, and always the call's `prepareStep`, can replace a step's tools and its model. That would lift a
// limit or cancel an escalation, and Mastra has no hook after them. So the method that runs them all gets one here. It
// changes nothing for a run that has not asked for the last word.

export type FinalStep = RunProcessInputStepResult;

/** By a run's list of messages, what is to change each of its steps once all processors have. */
export const lastWords = new WeakMap<MessageList, (step: FinalStep) => Promise<FinalStep>>();

let isInstalled = false;

/** Call it before any step begins. */
export function installLastWord(): void {
  if (isInstalled) return;
  isInstalled = true;
  const { runProcessInputStep } = ProcessorRunner.prototype;
  ProcessorRunner.prototype.runProcessInputStep = async function (args) {
    const step = await runProcessInputStep.call(this, args);
    return lastWords.get(args.messageList)?.(step) ?? step;
  };
}
