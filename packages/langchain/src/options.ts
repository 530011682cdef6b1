import type { BaseStore } from "@langchain/langgraph";
import type { HistoryStore, LoopGuardResult, RunInfo } from "@unloop/core";
import { type AdapterOptions, checkOptions, type HostOptions } from "@unloop/core/adapter";
import type { Model } from "./models.ts";

/** Which run a callback is about. */
export interface LangChainRunInfo extends RunInfo {
  /** The call's `metadata`, with what LangGraph adds, such as `lc_agent_name`. */
  metadata: Record<string, unknown>;
  /** The call's `context`. LangChain shows it to middleware only. */
  context?: unknown;
  /** The call's `configurable`. LangChain shows it to middleware only. */
  configurable?: Record<string, unknown> | undefined;
}

export interface LoopGuardOptions extends Omit<AdapterOptions<LangChainRunInfo, Model>, "store" | "escalate"> {
  /** Where patterns that a person stopped are remembered. Needs `scope`. */
  store?: HistoryStore | BaseStore | undefined;
  /** Whether a run that was aborted for this reason was interrupted by a person. Default: never. */
  isInterrupt?: ((reason: unknown) => boolean) | undefined;
}

export interface LoopGuardHandlerOptions extends LoopGuardOptions {
  /** Told how each `invoke` or `stream` ended, before it returns or throws. */
  onOutcome?: ((loopGuard: LoopGuardResult, run: LangChainRunInfo) => unknown) | undefined;
}

export interface LoopGuardMiddlewareOptions
  extends LoopGuardOptions,
    Pick<AdapterOptions<LangChainRunInfo, Model>, "escalate"> {
  /** Whether a stop asks the model for its answer so far. Default: `true`. */
  wrapUp?: boolean | undefined;
  /**
   * Hands a stop over with a LangGraph `interrupt()`, in place of `onStuck`. Needs a checkpointer. Default: `false`.
   */
  interrupt?: boolean | undefined;
}

export type CheckedOptions = LoopGuardMiddlewareOptions &
  LoopGuardHandlerOptions & { store?: HistoryStore | undefined };

export function checkMiddlewareOptions(options: LoopGuardMiddlewareOptions): CheckedOptions {
  const onStuck = options?.interrupt === true ? "interrupt asks a person too; leave one of them out" : undefined;
  return check(options, { own: { wrapUp: "boolean", interrupt: "boolean" }, lacks: { onStuck } });
}

export function checkHandlerOptions(options: LoopGuardHandlerOptions): CheckedOptions {
  const escalate = "a callback cannot change the model; use loopGuardMiddleware";
  const deliver =
    options?.deliver === "message" ? "a callback cannot add a message; use loopGuardMiddleware" : undefined;
  return check(options, { own: { onOutcome: "function" }, lacks: { escalate, deliver } });
}

function check(options: LoopGuardOptions, { own, lacks }: HostOptions): CheckedOptions {
  const store = options?.store;
  return checkOptions(isGraphStore(store) ? { ...options, store: toHistoryStore(store) } : options, {
    own: { ...own, isInterrupt: "function" },
    lacks: { ...lacks, "budget.cost": "LangChain reports tokens, but no cost; use budget.tokens" },
  }) as CheckedOptions;
}

export function runInfo(runId: string, metadata: Record<string, unknown> = {}): LangChainRunInfo {
  const { thread_id: threadId } = metadata;
  return { runId, threadId: threadId === undefined ? undefined : String(threadId), metadata };
}

const NAMESPACE = ["unloop", "history"];

/** The core queues writes by store, so guards that share a LangGraph store must share its wrapper. */
const historyStores = new WeakMap<BaseStore, HistoryStore>();

function isGraphStore(store: unknown): store is BaseStore {
  return (
    typeof (store as BaseStore | undefined)?.batch === "function" && typeof (store as BaseStore).put === "function"
  );
}

function toHistoryStore(store: BaseStore): HistoryStore {
  const historyStore = historyStores.get(store) ?? {
    get: async (key) => (await store.get(NAMESPACE, key))?.value,
    // `false` keeps a store with semantic search from paying to embed hashes.
    set: (key, value) => store.put(NAMESPACE, key, value, false),
  };
  historyStores.set(store, historyStore);
  return historyStore;
}
