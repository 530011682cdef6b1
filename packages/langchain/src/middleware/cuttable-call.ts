import { BaseCallbackHandler, type HandleLLMNewTokenCallbackFields } from "@langchain/core/callbacks/base";
import { mergeConfigs } from "@langchain/core/runnables";
import { getConfig } from "@langchain/langgraph";
import type { Verdict } from "@unloop/core";
import type { GuardedRun } from "@unloop/core/adapter";
import { type Delta, eventDeltas, observeDeltas, tokenDeltas } from "../deltas.ts";

/**
 * Makes a model call and, if LangChain streams it, ends it on a verdict.
 *
 * Middleware has no hook for tokens, but createAgent calls the model with the step's own config, which is lent a
 * callback and a signal here. Wrapping the model instead would miss one that an inner middleware swaps in.
 */
export async function cuttableCall<Response>(
  run: GuardedRun,
  call: () => Response | Promise<Response>,
): Promise<{ response: Response; cut?: undefined } | { cut: Verdict }> {
  const config = getConfig();
  const { callbacks, signal } = config;
  const cutter = new Cutter(run);
  config.callbacks = mergeConfigs({ callbacks }, { callbacks: [cutter] }).callbacks;
  // Node keeps a signal from AbortSignal.any alive while it has a listener, and LangChain leaves one after a failure.
  const passOn = (): void => cutter.controller.abort(signal?.reason);
  if (signal?.aborted) passOn();
  signal?.addEventListener("abort", passOn);
  config.signal = cutter.controller.signal;
  try {
    const response = await call();
    // An inner retry middleware turns the abort into a message.
    return cutter.cut ? { cut: cutter.cut } : { response };
  } catch (error) {
    if (!cutter.cut || signal?.aborted) throw error;
    return { cut: cutter.cut };
  } finally {
    signal?.removeEventListener("abort", passOn);
    Object.assign(config, { callbacks, signal });
    if (cutter.cut) run.observe({ type: "retry" });
  }
}

/** It aborts rather than throws, because LangChain prints whatever a callback throws. */
class Cutter extends BaseCallbackHandler {
  readonly name = "LoopGuardCutter";
  override awaitHandlers = true;
  cut: Verdict | undefined;
  readonly controller = new AbortController();
  readonly #run: GuardedRun;

  constructor(run: GuardedRun) {
    super();
    this.#run = run;
  }

  /** An inner middleware may retry, or fall back to another model. */
  override handleChatModelStart(): void {
    this.#run.observe({ type: "retry" });
  }

  override handleLLMNewToken(
    token: string,
    _indices: unknown,
    _runId: string,
    _parentRunId?: string,
    _tags?: string[],
    fields?: HandleLLMNewTokenCallbackFields,
  ): void {
    this.#observe(tokenDeltas(token, fields));
  }

  override handleChatModelStreamEvent(event: unknown): void {
    this.#observe(eventDeltas(event));
  }

  #observe(deltas: Delta[]): void {
    this.cut ??= observeDeltas(this.#run, deltas);
    if (this.cut) this.controller.abort();
  }
}
