import type { MessageList } from "@mastra/core/agent";
import { ProcessorRunner, type RunProcessInputStepResult } from "@mastra/core/processors";

// Any later processor, and always the call's `prepareStep`, can replace a step's tools and its model. That would lift a
// limit or cancel an escalation, and Mastra has no hook after them. So the method that runs them all gets one here. It
// changes nothing for a run that has not asked for the last word.

type LastWord = (step: RunProcessInputStepResult) => Promise<RunProcessInputStepResult>;

const lastWords = new WeakMap<MessageList, LastWord>();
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

/** `change` gets what all processors have made of each step of the run that has this list. */
export function haveLastWord(messageList: MessageList, change: LastWord): void {
  lastWords.set(messageList, change);
}
