import type { MessageList } from "@mastra/core/agent";
import { ProcessorRunner, type RunProcessInputStepResult } from "@mastra/core/processors";

// Mastra shows a processor nothing of the others, so two methods of the class that runs them all are wrapped. Both know
// a run by its list of messages, and change nothing for one that is not guarded.

export type FinalStep = RunProcessInputStepResult;

/**
 * What is to change each step of a run once all processors have. Any later one, and always the call's `prepareStep`,
 * can replace the tools and the model, which would lift a limit or cancel an escalation.
 */
export const lastWords = new WeakMap<MessageList, (step: FinalStep) => Promise<FinalStep>>();

/** The runner that has streamed a run's output. It has the call's own output processors, and the memory's. */
export const outputRunners = new WeakMap<MessageList, ProcessorRunner>();

let isWrapped = false;

/** Call it before any step begins. */
export function wrapRunner(): void {
  if (isWrapped) return;
  isWrapped = true;
  const { runProcessInputStep, processPart } = ProcessorRunner.prototype;
  ProcessorRunner.prototype.runProcessInputStep = async function (args) {
    const step = await runProcessInputStep.call(this, args);
    return lastWords.get(args.messageList)?.(step) ?? step;
  };
  ProcessorRunner.prototype.processPart = function (this: ProcessorRunner, ...args) {
    const [, , , , messageList] = args;
    if (messageList) outputRunners.set(messageList, this);
    return Reflect.apply(processPart, this, args);
  };
}
