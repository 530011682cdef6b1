import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { mergeConfigs } from "@langchain/core/runnables";
import { getConfig } from "@langchain/langgraph";
import type { LangChainRun } from "../adapter.ts";
import { survivesAbort } from "../cutting.ts";
import { deltaHooks, isCutBy } from "../deltas.ts";

/** `modelFailed`: an inner middleware, such as `modelRetryMiddleware`, wrote the response in the model's place. */
type Uncut<Response> = { response: Response; modelFailed: boolean } | undefined;

/** The graph tasks in which the middleware is calling the model, by `langgraph_checkpoint_ns`. */
const guardedTasks = new Set<unknown>();

export function isGuardedByMiddleware(task: unknown): boolean {
  return task !== undefined && guardedTasks.has(task);
}

/**
 * Makes a model call and, if LangChain streams it, ends it on a verdict. It then gives nothing.
 *
 * Middleware has no hook for tokens, but createAgent calls the model with the config that `getConfig` returns, so that
 * is lent a callback and a signal here. Should LangChain stop doing so, responses are judged once they are finished.
 * Wrapping the model instead would hide it from inner middleware, and miss a model that one of them swaps in.
 */
export async function cuttableCall<Response>(
  run: LangChainRun,
  call: () => Response,
): Promise<Uncut<Awaited<Response>>> {
  const config = getConfig();
  const { callbacks, signal, metadata } = config;
  const controller = new AbortController();
  const state = { mayCut: true, isCut: false, modelFailed: true };
  const listener = BaseCallbackHandler.fromMethods({
    // An inner middleware may retry, or fall back to another model. What an earlier attempt streamed is dropped.
    handleChatModelStart(_model, _prompts, _runId, _parentRunId, _extra, _tags, modelMetadata) {
      state.mayCut = survivesAbort(modelMetadata);
      run.add({ type: "retry" });
    },
    // It aborts rather than throws, because LangChain prints whatever a callback throws.
    ...deltaHooks((delta) => {
      state.isCut ||= state.mayCut && isCutBy(delta, run);
      if (state.isCut) controller.abort();
    }),
    handleLLMEnd() {
      state.modelFailed = false;
    },
  });
  listener.awaitHandlers = true;

  // Node keeps a signal from AbortSignal.any alive while it has a listener, and LangChain leaves one after a failure.
  const passOn = (): void => controller.abort(signal?.reason);
  if (signal?.aborted) passOn();
  signal?.addEventListener("abort", passOn);
  Reflect.set(config, "callbacks", mergeConfigs({ callbacks }, { callbacks: [listener] }).callbacks);
  Reflect.set(config, "signal", controller.signal);
  guardedTasks.add(metadata?.langgraph_checkpoint_ns);
  try {
    const response = await call();
    // An inner retry middleware turns the abort into a message.
    return state.isCut ? undefined : { response, modelFailed: state.modelFailed };
  } catch (error) {
    if (!state.isCut || signal?.aborted) throw error;
    return undefined;
  } finally {
    guardedTasks.delete(metadata?.langgraph_checkpoint_ns);
    signal?.removeEventListener("abort", passOn);
    Reflect.set(config, "callbacks", callbacks);
    Reflect.set(config, "signal", signal);
  }
}
