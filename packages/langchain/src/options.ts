import type { BaseStore } from "@langchain/langgraph";
import type { HistoryStore, RunInfo } from "@unloop/core";
import { type AdapterOptions, checkAdapterOptions, type GuardedRun } from "@unloop/core/adapter";

/** Which run a callback is about. */
export interface LangChainRunInfo extends RunInfo {
  /** The call's `metadata`, with what LangGraph adds, such as `lc_agent_name`. */
  metadata: Record<string, unknown>;
  /** The call's `context`. LangChain shows it to middleware only. */
  context?: unknown;
  /** The call's `configurable`. LangChain shows it to middleware only. */
  configurable?: Record<string, unknown> | undefined;
}

export interface LoopGuardOptions extends Omit<AdapterOptions<LangChainRunInfo>, "store"> {
  /** Where patterns that a person stopped are remembered. Needs `scope`. */
  store?: HistoryStore | BaseStore | undefined;
  /** Whether a run that was aborted for this reason was interrupted by a person. Default: never. */
  isInterrupt?: ((reason: unknown) => boolean) | undefined;
}

export interface LoopGuardMiddlewareOptions extends LoopGuardOptions {
  /** Whether a stop asks the model, with tools off, for its answer so far. Default: `true`. */
  wrapUp?: boolean | undefined;
  /** Hands a stop over with a LangGraph `interrupt()`, in place of `onStuck`. Needs a checkpointer. Default: `false`. */
  interrupt?: boolean | undefined;
}

export type CheckedOptions = LoopGuardMiddlewareOptions & { store?: HistoryStore | undefined };

export function checkOptions(options: LoopGuardMiddlewareOptions, own: Record<string, "boolean"> = {}): CheckedOptions {
  const store = options?.store;
  const input = isGraphStore(store) ? { ...options, store: toHistoryStore(store) } : options;
  const checked = checkAdapterOptions(input, { isInterrupt: "function", ...own }) as CheckedOptions;
  if (checked.interrupt && checked.onStuck) {
    throw new TypeError("unloop: interrupt and onStuck both ask a person about a stop; leave one of them out");
  }
  return checked;
}

export function runInfo(runId: string, metadata: Record<string, unknown> = {}): LangChainRunInfo {
  const { thread_id: threadId } = metadata;
  return { runId, threadId: threadId === undefined ? undefined : String(threadId), metadata };
}

/** Remembers the run's loop, if the caller says that a person was behind the abort. */
export async function noteAbort({ isInterrupt }: CheckedOptions, run: GuardedRun, reason: unknown): Promise<void> {
  try {
    if (isInterrupt?.(reason)) await run.interrupt();
  } catch (error) {
    run.fault("isInterrupt", error);
  }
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
