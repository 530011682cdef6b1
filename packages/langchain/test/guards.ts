import { AgentStuckError, LoopGuardCallbackHandler, loopGuardMiddleware } from "../src/index.ts";
import { agentAt, RUNNERS } from "./agents.ts";
import { THREAD } from "./stories.ts";

const GUARDS = {
  handler: (options) => ({ callbacks: [new LoopGuardCallbackHandler(options)], middleware: [] }),
  middleware: (options) => ({ callbacks: [], middleware: [loopGuardMiddleware(options)] }),
};

export const GUARD_KINDS = Object.keys(GUARDS);

/** An agent with one instance of either guard. `send` says whether the guard stopped the run. */
export function guardedAgent(kind, url, options = {}, { middleware = [], ...params } = {}) {
  const outcomes = [];
  const guard = GUARDS[kind](
    kind === "handler" ? { ...options, onOutcome: (result) => outcomes.push(result) } : options,
  );
  const agent = agentAt(url, { ...params, middleware: [...guard.middleware, ...middleware] });
  const config = { ...THREAD, callbacks: guard.callbacks };
  async function send(input, { runner = "invoke", ...more } = {}) {
    try {
      const { messages, loopGuard = outcomes.pop() } = await RUNNERS[runner](agent, input, { ...config, ...more });
      return { messages, loopGuard, stopped: loopGuard?.stopped ?? false };
    } catch (error) {
      if (AgentStuckError.isInstance(error)) return { stopped: true };
      throw error;
    }
  }
  return { agent, config, send };
}
