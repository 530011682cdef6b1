import type { Plan } from "@unloop/core/adapter";
import type { ProviderMetadata } from "ai";
import type { GuardedCall } from "./call.ts";
import { type Marker, withMarker } from "./marker.ts";
import { promptFor } from "./prompt.ts";
import { canForbidCalls, type Model, type Request, resolveModel } from "./provider.ts";

/** For a last answer that is not asked for, or that ran away. */
export const NO_ANSWER = { text: "", hasCalls: false };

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
  for (;;) {
    const plan = await call.next({ signal: abortSignal });
    if (plan.stop) call.result();
    else call.verdicts.release();
    abortSignal?.throwIfAborted();
    // The hooks cannot reach `output`, so a last answer that fits its schema would pass for success.
    const wouldPass = plan.action === "lastAnswer" && !call.settings && responseFormat?.type === "json";
    if (wouldPass) run.received(NO_ANSWER);
    if (wouldPass || plan.action === "end") return { plan };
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

/** A response needs a marker from its start if its usage, or the calls of its scripts, are to be added to it. */
export function markerFor({ options, settings }: GuardedCall, plan: Plan): Marker | undefined {
  return plan.mark ?? (options.budget?.tokens !== undefined || settings?.hasScripts ? {} : undefined);
}

/** Empty text must never be marked. The SDK would then keep it, and providers refuse it. */
export function marked<Part extends { providerMetadata?: ProviderMetadata }>(part: Part, marker: Marker): Part {
  return { ...part, providerMetadata: withMarker(part.providerMetadata, marker) };
}

/** The SDK gives a call's result the very same metadata, so what is added to this marker is saved with that result. */
export function noteOpenCall(call: GuardedCall, part: { type: string }): void {
  const { toolCallId, providerMetadata } = Object(part);
  if (part.type === "tool-call") call.openCalls.set(toolCallId, { marker: providerMetadata?.unloop ?? {}, nested: [] });
}
