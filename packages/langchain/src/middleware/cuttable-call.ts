import { mergeConfigs } from "@langchain/core/runnables";
import { getConfig } from "@langchain/langgraph";
import type { LangChainRun } from "../adapter.ts";
import { survivesAbort } from "../cutting.ts";
import { type Delta, isCutBy, StreamListener } from "../stream-listener.ts";

type Attempt<Response> =
  /** `modelFailed`: an inner middleware, such as `modelRetryMiddleware`, wrote the response in the model's place. */
  { isCut: false; response: Response; modelFailed: boolean } | { isCut: true };

/** The graph tasks in which the middleware is calling the model, by `langgraph_checkpoint_ns`. */
const guardedTasks = new Set<unknown>();

export function isGuardedByMiddleware(task: unknown): boolean {
  return task !== undefined && guardedTasks.has(task);
}

/**
 * Makes a model call and, if LangChain streams it, ends it on a verdict.
 *
 * Middleware has no hook for tokens, but createAgent calls the model with the config that `getConfig` returns, so that
 * is lent a callback and a signal here. Should LangChain stop doing so, responses are judged once they are finished.
 * Wrapping the model instead would hide it from inner middleware, and miss a model that one of them swaps in.
 */
export async function cuttableCall<Response>(
  run: LangChainRun,
  call: () => Response | Promise<Response>,
): Promise<Attempt<Response>> {
  const config = getConfig();
  const { callbacks, signal, metadata } = config;
  const cutter = new Cutter(run);
  // Node keeps a signal from AbortSignal.any alive while it has a listener, and LangChain leaves one after a failure.
  const passOn = (): void => cutter.controller.abort(signal?.reason);
  if (signal?.aborted) passOn();
  signal?.addEventListener("abort", passOn);
  Reflect.set(config, "callbacks", mergeConfigs({ callbacks }, { callbacks: [cutter] }).callbacks);
  Reflect.set(config, "signal", cutter.controller.signal);
  guardedTasks.add(metadata?.langgraph_checkpoint_ns);
  try {
    const response = await call();
    // An inner retry middleware turns the abort into a message.
    return cutter.hasCut ? { isCut: true } : { isCut: false, response, modelFailed: !cutter.modelAnswered };
  } catch (error) {
    if (!cutter.hasCut || signal?.aborted) throw error;
    return { isCut: true };
  } finally {
    guardedTasks.delete(metadata?.langgraph_checkpoint_ns);
    signal?.removeEventListener("abort", passOn);
    Reflect.set(config, "callbacks", callbacks);
    Reflect.set(config, "signal", signal);
  }
}

/** It aborts rather than throws, because LangChain prints whatever a callback throws. */
class Cutter extends StreamListener {
  readonly name = "LoopGuardCutter";
  override awaitHandlers = true;
  readonly controller = new AbortController();
  hasCut = false;
  modelAnswered = false;
  #mayCut = true;
  readonly #run: LangChainRun;

  constructor(run: LangChainRun) {
    super();
    this.#run = run;
  }

  /** Drops what an earlier attempt streamed. An inner middleware may retry, or fall back to another model. */
  override handleChatModelStart(
    _model: unknown,
    _prompts: unknown,
    _runId: string,
    _parentRunId?: string,
    _extra?: unknown,
    _tags?: string[],
    metadata?: Record<string, unknown>,
  ): void {
    this.#mayCut = survivesAbort(metadata);
    this.#run.add({ type: "retry" });
  }

  override handleLLMEnd(): void {
    this.modelAnswered = true;
  }

  protected handleDelta(delta: Delta): void {
    this.hasCut ||= this.#mayCut && isCutBy(delta, this.#run);
    if (this.hasCut) this.controller.abort();
  }
}
