import type { AIMessage } from "@langchain/core/messages";
import { getConfig } from "@langchain/langgraph";
import { limitsCalls } from "@unloop/core/adapter";
import { type AgentMiddleware, createMiddleware, type ModelRequest } from "langchain";
import { pendingCalls } from "../adapter.ts";
import { checkMiddlewareOptions, type LoopGuardMiddlewareOptions } from "../options.ts";
import { fieldsOf } from "../read.ts";
import { withAgentsAsReplies } from "../teams.ts";
import { AgentCall, type AgentState, type Handler } from "./agent-call.ts";
import { refuse, withOneResultPerCall } from "./refusing.ts";
import { type GuardState, stateSchema, writeState } from "./state.ts";

/**
 * Guards a `createAgent` agent. It reminds the model, ends a stuck run with a last answer, and adds `loopGuard` to
 * the result.
 */
export function loopGuardMiddleware(
  options: LoopGuardMiddlewareOptions = {},
): AgentMiddleware<GuardState, undefined, unknown> {
  const checked = checkMiddlewareOptions(options);
  const refuses = limitsCalls(checked);
  // LangGraph hands a state value from step to step as it is, and revives a copy for each new call. So a call in
  // progress is found by the state that it wrote, or was last given, and is collected with it.
  const calls = new WeakMap<object, AgentCall>();

  async function wrapModelCall(request: ModelRequest, handler: Handler): Promise<AIMessage> {
    const state = request.state as AgentState;
    const lastMessage = fieldsOf(state.messages.at(-1));
    let call = calls.get(state.messages) ?? calls.get(fieldsOf(state._unloop)) ?? calls.get(lastMessage);
    calls.delete(lastMessage);
    if (!call?.follows(state.messages)) call = new AgentCall(checked, state, request.runtime);
    calls.set(state.messages, call);

    const messages = refuses ? withOneResultPerCall(request.messages) : request.messages;
    const response = await call.step({ ...request, messages }, handler);
    try {
      const update = await call.state();
      calls.set(update._unloop, call);
      await writeState(update);
    } catch (error) {
      call.run.fault("writing the graph's state", error);
    }
    return response as AIMessage;
  }

  function refuseDuplicates(state: AgentState, runtime: ModelRequest["runtime"]): object | undefined {
    if (pendingCalls(state.messages).length === 0) return undefined;
    // After a person's approval this is a new call, perhaps in another process.
    const key = fieldsOf(state._unloop);
    const call = calls.get(key) ?? new AgentCall(checked, state, runtime);
    calls.set(key, call);
    const update = refuse(withAgentsAsReplies(state.messages, getConfig().metadata), call.run);
    // A jump hands the model's step a copy of the state, in which only the messages are the same objects.
    if (update.jumpTo) calls.set(fieldsOf(update.messages.at(-1)), call);
    return update.messages.length > 0 ? { ...update, loopGuard: call.run.result() } : undefined;
  }

  // A before or after hook is a graph step that counts against recursionLimit, so `afterModel` is there only when
  // calls can be refused. `wrapToolCall` would cost no step, but it makes every tool's error fatal.
  return createMiddleware({
    name: "LoopGuardMiddleware",
    stateSchema,
    wrapModelCall,
    ...(refuses && { afterModel: { hook: refuseDuplicates, canJumpTo: ["model"] } }),
  } as unknown as AgentMiddleware<GuardState, undefined, unknown>);
}
