import { getConfig } from "@langchain/langgraph";
import type { LangChainRun } from "../adapter.ts";
import { fieldsOf } from "../read.ts";

/**
 * The signal of the whole run. LangGraph's public one lasts one step, and so misses an abort while tools run. It stands
 * in should LangGraph move this private one.
 */
export function runSignal(): AbortSignal | undefined {
  const { configurable, signal } = getConfig();
  const { externalAbortSignal } = fieldsOf(configurable?.__pregel_abort_signals);
  return externalAbortSignal instanceof AbortSignal ? externalAbortSignal : signal;
}

const ownListeners = new WeakSet<object>();

/** Tells the run of an abort that comes while its graph is running. The caller's signal may outlive that by far. */
export function listenForAbort(run: LangChainRun, signal: AbortSignal): void {
  const held = new WeakRef(run);
  const thisStep = getConfig().signal;
  const onAbort = (): void => {
    if (thisStep?.aborted || isLaterStepRunning(signal)) void held.deref()?.aborted(signal.reason);
  };
  ownListeners.add(onAbort);
  signal.addEventListener("abort", onAbort);
}

/**
 * Middleware is not told when its graph pauses for a person, or dies in a tool. But LangGraph listens to the run's
 * signal only while a step is running, and the listeners of a later step have yet to be called.
 */
function isLaterStepRunning(signal: AbortSignal): boolean {
  const listeners = globalThis.process?.getBuiltinModule?.("node:events")?.getEventListeners(signal, "abort");
  return listeners?.some((listener) => !ownListeners.has(listener)) ?? true;
}
