import type { Plan } from "@unloop/core/adapter";
import type { GuardedCall } from "./call.ts";
import { promptFor } from "./prompt.ts";
import { canForbidCalls, type Model, type Request, resolveModel } from "./provider.ts";

/**
 * Sends the request that the run plans, and plans again for as long as it drops what comes: a failure of the last answer
 * or of the model of `escalate`. Without a `response`, the report is to stand in its place.
 */
export async function attempt<Response>(
  call: GuardedCall,
  own: Model,
  params: Request,
  send: (model: Model, request: Request) => PromiseLike<Response>,
): Promise<{ plan: Plan; response?: Response }> {
  const { run } = call;
  const { headers, providerOptions, abortSignal, tools = [], responseFormat } = params;
  Object.assign(call.route, { model: own, headers, providerOptions });
  run.add({ type: "tools", names: tools.map(({ name }) => name) });
  // The wrapper makes a stopped run's `output` throw. The hooks cannot reach it.
  const isStructured = !call.settings && responseFormat?.type === "json";
  for (;;) {
    const plan = await call.next({ signal: abortSignal, isStructured });
    if (plan.stop) call.result();
    else call.verdicts.release();
    abortSignal?.throwIfAborted();
    if (plan.action === "end") return { plan };
    try {
      const model = plan.model ? resolveModel(plan.model) : own;
      // The tools stay in a last request, so that the prompt cache holds and Claude's thinking stays valid.
      const toolChoice = plan.stop ? ({ type: canForbidCalls(model) ? "none" : "auto" } as const) : params.toolChoice;
      return { plan, response: await send(model, { ...params, toolChoice, prompt: promptFor(params, plan) }) };
    } catch (error) {
      if (abortSignal?.aborted || run.received({ error })) throw error;
    }
  }
}
