import type { AIMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware, type ModelRequest } from "langchain";
import { fieldsOf } from "../message.ts";
import { type CheckedOptions, checkOptions, type LoopGuardMiddlewareOptions, noteAbort } from "../options.ts";
import { AgentCall } from "./agent-call.ts";
import { type GuardState, stateSchema, writeState } from "./state.ts";

/**
 * Guards a `createAgent` agent. It reminds the model, ends a stuck run with a last answer, and adds `loopGuard` to
 * the result.
 */
export function loopGuardMiddleware(
  options: LoopGuardMiddlewareOptions = {},
): AgentMiddleware<GuardState, undefined, unknown> {
  const checked = checkOptions(options, { wrapUp: "boolean", interrupt: "boolean" });
  // LangGraph hands a state value from step to step as it is, and revives a copy for each new call. So a call in
  // progress is found by the state that it wrote, or was last given, and is collected with it.
  const calls = new WeakMap<object, AgentCall>();

  async function callFor(request: ModelRequest): Promise<AgentCall> {
    const { messages, _unloop: state } = request.state as ModelRequest["state"] & { _unloop?: unknown };
    let call = calls.get(messages) ?? calls.get(fieldsOf(state));
    if (!call?.watch.follow(messages)) {
      call = await AgentCall.open(checked, request, state);
      if (checked.isInterrupt) listenForAbort(checked, call, request);
    }
    calls.set(messages, call);
    return call;
  }

  // The only hook: each before or after hook is a graph step that counts against recursionLimit, and any
  // wrapToolCall makes tool errors fatal.
  return createMiddleware({
    name: "LoopGuardMiddleware",
    stateSchema,
    async wrapModelCall(request, handler) {
      const call = await callFor(request);
      const response = await call.step(request, handler as Parameters<AgentCall["step"]>[1]);
      const { run } = call.watch;
      try {
        const stored = call.stored();
        calls.set(stored, call);
        writeState(request.runtime.configurable, stored, run.result());
      } catch (error) {
        run.fault("writing the graph's state", error);
      }
      return response as AIMessage;
    },
  });
}

/** `runtime.signal` lasts one step, and would miss an abort while tools run. */
function listenForAbort(options: CheckedOptions, call: AgentCall, { runtime }: ModelRequest): void {
  const signals = fieldsOf(fieldsOf(runtime.configurable).__pregel_abort_signals);
  const signal = (signals.externalAbortSignal as AbortSignal | undefined) ?? runtime.signal;
  // The caller's signal may outlive the call by far.
  const run = new WeakRef(call.watch.run);
  signal?.addEventListener("abort", () => {
    const alive = run.deref();
    if (alive) void noteAbort(options, alive, signal.reason);
  });
}
