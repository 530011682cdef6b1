import type { StuckReport } from "@unloop/core";

/** Hears that a guarded call which was made inside one of its tools has been stopped. */
export type Parent = (report: StuckReport) => void;

// A subagent's tool returns what it likes, so the stop travels beside the result. Some edge runtimes have the class as
// a global, and a browser has none.
const Storage: typeof import("node:async_hooks").AsyncLocalStorage | undefined =
  Reflect.get(globalThis, "AsyncLocalStorage") ??
  globalThis.process?.getBuiltinModule?.("node:async_hooks")?.AsyncLocalStorage;
const parents = Storage && new Storage<Parent>();

export function currentParent(): Parent | undefined {
  return parents?.getStore();
}

/** Runs a tool so that the guarded calls which it makes can find `parent`. */
export function runAsParent(parent: Parent, execute: () => unknown): unknown {
  if (!parents) return execute();
  const output = parents.run(parent, execute);
  const iterator: AsyncIterator<unknown> | undefined = Object(output)[Symbol.asyncIterator]?.();
  if (!iterator) return output;
  // A generator's body runs in the context of whoever asks for its next value.
  const next = (): unknown => parents.run(parent, () => iterator.next());
  return { [Symbol.asyncIterator]: () => ({ next, return: iterator.return?.bind(iterator) }) };
}
