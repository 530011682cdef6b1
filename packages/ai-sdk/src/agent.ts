import type { LoopGuardResult } from "@unloop/core";
import { transforming } from "./end-of-stream.ts";
import type { LoopGuardOptions } from "./options.ts";
import { withResult } from "./result.ts";
import { type CallSettings, WrappedCall } from "./wrapped-call.ts";

// biome-ignore lint/suspicious/noExplicitAny: only `any` admits every agent's call and keeps its `options` readable.
type AgentMethod = (call: any) => PromiseLike<unknown>;

export interface AnyAgent {
  generate: AgentMethod;
  stream: AgentMethod;
}

type Guarded<Method extends AgentMethod, LoopGuard> = (
  call: Parameters<Method>[0],
) => Promise<Awaited<ReturnType<Method>> & { readonly loopGuard: LoopGuard }>;

/** The agent, with `loopGuard` on its results. */
export type GuardedAgent<Agent extends AnyAgent> = {
  generate: Guarded<Agent["generate"], LoopGuardResult>;
  stream: Guarded<Agent["stream"], Promise<LoopGuardResult>>;
} & Agent;

interface ToolLoopAgent extends AnyAgent {
  /**
   * Public on `ai` 7. On 6 only the types hide it. This is the one place that relies on it, and on the agent's reading
   * it at each call: nothing else lets a wrapper add to the `prepareStep` and `stopWhen` of an agent that exists.
   */
  settings: CallSettings & {
    prepareCall?(settings: CallSettings): CallSettings | undefined | PromiseLike<CallSettings | undefined>;
  };
}

export function isToolLoopAgent(target: unknown): target is ToolLoopAgent {
  const agent = target as Partial<ToolLoopAgent> | undefined;
  return typeof agent?.generate === "function" && typeof agent.settings === "object";
}

export function guardAgent(agent: ToolLoopAgent, options: LoopGuardOptions): AnyAgent {
  const guarded = (method: keyof AnyAgent) => async (parameters: CallSettings) => {
    const call = new WrappedCall(options, parameters);
    const { settings } = agent;
    // Only after the caller's prepareCall are prepareStep and stopWhen final, the SDK's default limit included.
    const prepareCall = async (base: CallSettings): Promise<CallSettings> =>
      call.preparing((await settings.prepareCall?.(base)) ?? base);
    // The SDK ignores step callbacks that prepareCall returns, and in early releases of 6 the call's replace the
    // agent's.
    const agentForCall = Object.create(agent, { settings: { value: { ...call.observing(settings), prepareCall } } });
    return withResult(call, () =>
      agentForCall[method](method === "stream" ? transforming(call, parameters) : parameters),
    );
  };
  // Inheriting keeps `id`, `tools` and `instanceof ToolLoopAgent`, which the SDK's UI helpers read.
  return Object.assign(Object.create(agent), { generate: guarded("generate"), stream: guarded("stream") });
}
