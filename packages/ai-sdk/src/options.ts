import type { RunInfo } from "@unloop/core";
import { type AdapterOptions, checkOptions, type HostOptions, type InterruptOptions } from "@unloop/core/adapter";
import type { LanguageModel } from "ai";

/** The call that a callback is about. To type `context` or `options`, annotate the callback's parameter. */
export interface LoopGuardRun<Context = unknown, CallOptions = unknown> extends RunInfo {
  /** The call's `runtimeContext` on `ai` 7, or its `experimental_context` on 6. */
  context: Context;
  /** The `options` of an agent's call. */
  options: CallOptions;
  abortSignal: AbortSignal | undefined;
}

type ThreadId = string | undefined;

export interface LoopGuardOptions<Context = unknown, CallOptions = unknown>
  extends AdapterOptions<LoopGuardRun<Context, CallOptions>, LanguageModel>,
    InterruptOptions {
  /** Whether a stop asks the model for its answer so far. With `false`, the report is the text. Default: `true`. */
  wrapUp?: boolean | undefined;
  /** Names the conversation, as `run.threadId` in the other callbacks. */
  threadId?: ((run: LoopGuardRun<Context, CallOptions>) => ThreadId | PromiseLike<ThreadId>) | undefined;
}

/** Returns the options in their normal form, or throws a `TypeError` that names the option and the fix. */
export function readOptions(options: object, lacks?: HostOptions["lacks"]): LoopGuardOptions {
  return checkOptions(options, {
    own: { wrapUp: "boolean", threadId: "function", isInterrupt: "function" },
    lacks: { ...lacks, "budget.cost": "the AI SDK reports no cost; set budget.tokens" },
  });
}
