import type { ModelRequest } from "langchain";
import type { LangChainRun } from "../adapter.ts";
import { fieldsOf } from "../read.ts";

/**
 * The signal of the whole run. LangGraph's public one, `runtime.signal`, lasts one step and so misses an abort while
 * tools run. It stands in should LangGraph move this private one.
 */
export function runSignalOf({ configurable, signal }: ModelRequest["runtime"]): AbortSignal | undefined {
  const { externalAbortSignal } = fieldsOf(fieldsOf(configurable).__pregel_abort_signals);
  return externalAbortSignal instanceof AbortSignal ? externalAbortSignal : signal;
}

export function listenForAbort(run: LangChainRun, signal: AbortSignal): void {
  // The caller's signal may outlive the call by far.
  const held = new WeakRef(run);
  signal.addEventListener("abort", () => void held.deref()?.aborted(signal.reason));
}
