import type { LoopGuardResult } from "@unloop/core";
import { type AnyAgent, type GuardedAgent, guardAgent, isToolLoopAgent } from "./agent.ts";
import { transforming } from "./end-of-stream.ts";
import { type LoopGuardOptions, readOptions } from "./options.ts";
import { withResult } from "./result.ts";
import { type CallSettings, WRONG_TARGET, WrappedCall } from "./wrapped-call.ts";

// The signatures name no type of the SDK, whose type parameters differ between 6 and 7. TypeScript carries a generic
// argument's own type parameters over to the returned function.

/** Guards `generateText`. Each call has its own evidence, and its own `result.loopGuard`. */
export function withLoopGuard<Settings, Result extends { steps: unknown }, Context = unknown>(
  generateText: (settings: Settings) => Promise<Result>,
  options?: LoopGuardOptions<Context, undefined>,
): (settings: Settings) => Promise<Result & { readonly loopGuard: LoopGuardResult }>;
/** Guards `streamText`. Reading `result.loopGuard` consumes the stream, as `result.text` does. It never rejects. */
export function withLoopGuard<Settings, Result extends { steps: PromiseLike<unknown> }, Context = unknown>(
  streamText: (settings: Settings) => Result,
  options?: LoopGuardOptions<Context, undefined>,
): (settings: Settings) => Result & { readonly loopGuard: Promise<LoopGuardResult> };
/** Guards a `ToolLoopAgent`, which is left as it was. The guarded agent can serve concurrent calls. */
export function withLoopGuard<Agent extends AnyAgent, Context = unknown>(
  agent: Agent,
  options?: LoopGuardOptions<Context, Parameters<Agent["generate"]>[0]["options"]>,
): GuardedAgent<Agent>;
export function withLoopGuard(target: unknown, options: object = {}): unknown {
  const checked = readOptions(options);
  if (isToolLoopAgent(target)) return guardAgent(target, checked);
  if (typeof target !== "function") throw new TypeError(`unloop: ${WRONG_TARGET}`);
  return (settings: CallSettings) => {
    const call = new WrappedCall(checked, settings);
    return withResult(call, () => target(transforming(call, call.preparing(call.observing(settings)))));
  };
}
