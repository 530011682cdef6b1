import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { Serializable } from "@langchain/core/load/serializable";
import type { BaseMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { StructuredTool } from "@langchain/core/tools";
import type { Model } from "../models.ts";
import { fieldsOf } from "../read.ts";

// A callback is shown only the `toJSON()` of a model or a tool, and runs outside the graph's context. That is too little
// to ask the model, whose key is left out, or to see the messages of a run that resumes at a tool. So `toJSON` is
// wrapped to note who was serialized, and where. What it returns stays the same.

const callers = new WeakMap<object, { caller: unknown; taskInput: unknown }>();
let isInstalled = false;

export function noteCallers(): void {
  if (isInstalled) return;
  isInstalled = true;
  for (const prototype of [BaseChatModel.prototype, StructuredTool.prototype] as Serializable[]) {
    const { toJSON } = prototype;
    prototype.toJSON = function () {
      const serialized = toJSON.call(this);
      const { configurable } = AsyncLocalStorageProviderSingleton.getRunnableConfig() ?? {};
      callers.set(serialized, { caller: this, taskInput: configurable?.__pregel_scratchpad?.currentTaskInput });
      return serialized;
    };
  }
}

/** The model without its tools. Some clients keep bound tools in the instance, and add them in `invoke` alone. */
export function modelBehind(serialized: object): Model {
  const model = callers.get(serialized)?.caller as BaseChatModel | undefined;
  if (!model) throw new Error("the run's model cannot be reached from a callback; name one in judge.model");
  return RunnableLambda.from(async (messages: BaseMessage[], config) => {
    const { generations } = await model.generate([messages], config);
    return fieldsOf(generations[0]?.[0]).message;
  }) as Model;
}

/** What the node that is calling this tool was given. */
export function taskInputBehind(serialized: object): unknown {
  return callers.get(serialized)?.taskInput;
}
