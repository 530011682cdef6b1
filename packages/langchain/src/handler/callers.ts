import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { Serializable } from "@langchain/core/load/serializable";
import type { BaseMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { StructuredTool } from "@langchain/core/tools";
import { limitsCalls } from "@unloop/core/adapter";
import type { Model } from "../models.ts";
import type { CheckedOptions } from "../options.ts";
import { fieldsOf } from "../read.ts";

// A callback is shown only the `toJSON()` of a model or a tool, and runs outside the graph's context. That is too little
// to ask the model, whose key is left out, or to see the messages of a run that resumes at a tool. So `toJSON` is
// wrapped to note what lies behind its result, for as long as that result lives. The result itself stays the same.

const behind = new WeakMap<object, unknown>();
const wrapped = new WeakSet<object>();

/** Wraps only what these options need. */
export function noteCallers(options: CheckedOptions): void {
  if (options.mode === "off") return;
  if (options.judge !== false && !options.judge?.model) wrapToJson(BaseChatModel.prototype, (model) => model);
  if (limitsCalls(options)) wrapToJson(StructuredTool.prototype, currentTaskInput);
}

function wrapToJson(prototype: Serializable, noteOf: (caller: Serializable) => unknown): void {
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  const { toJSON } = prototype;
  function value(this: Serializable, ...args: []): unknown {
    const serialized = toJSON.apply(this, args);
    behind.set(Object(serialized), noteOf(this));
    return serialized;
  }
  // Like any method it is not enumerable. Where the prototype is frozen, this does nothing.
  Reflect.defineProperty(prototype, "toJSON", { value, writable: true, configurable: true });
}

function currentTaskInput(): unknown {
  return AsyncLocalStorageProviderSingleton.getRunnableConfig()?.configurable?.__pregel_scratchpad?.currentTaskInput;
}

/** The model without its tools. Some clients keep bound tools in the instance, and add them in `invoke` alone. */
export function modelBehind(serialized: object): Model {
  const model = behind.get(serialized) as BaseChatModel | undefined;
  if (!model) throw new Error("the run's model cannot be reached from a callback; name one in judge.model");
  return RunnableLambda.from(async (messages: BaseMessage[], config) => {
    const { generations } = await model.generate([messages], config);
    return fieldsOf(generations[0]?.[0]).message;
  }) as Model;
}

/** What the node that is calling this tool was given. */
export function taskInputBehind(serialized: object): unknown {
  return behind.get(serialized);
}
