import { formatReport } from "@unloop/core";
import { type LanguageModel, wrapLanguageModel } from "ai";
import { attempt } from "./attempt.ts";
import type { GuardedCall } from "./call.ts";
import { marking } from "./marking.ts";
import { ending, type Generated, type Model, type Request, resolveModel, responseIn } from "./provider.ts";
import { stream } from "./stream.ts";

/** What the guard adds to a step of `generateText` or `streamText`: a model that carries out the run's plan. */
export function prepareRequest(call: GuardedCall, given: LanguageModel): { model: LanguageModel; toolChoice?: "auto" } {
  const { run, options } = call;
  const own = resolveModel(given);
  call.cutText = "";
  // The SDK checks a response against the step's tool choice, and a last answer calls no tool. So a step that may turn
  // out to be the last is left free, and only its request keeps the caller's choice.
  const mayBeLast = run.stop !== undefined || run.isEscalated;
  function withChoice(params: Request): Request {
    if (!mayBeLast) call.toolChoice = params.toolChoice;
    return { ...params, toolChoice: params.toolChoice && (call.toolChoice ?? params.toolChoice) };
  }

  const other = run.isEscalated ? options.escalate?.model : undefined;
  const model = wrapLanguageModel({
    // This one names the step, and says which URLs it takes. A name that cannot be resolved fails in its request.
    model: typeof other === "object" ? resolveModel(other) : own,
    modelId: typeof other === "string" ? other : undefined,
    middleware: {
      specificationVersion: "v4",
      wrapGenerate: ({ params }) => generate(call, own, withChoice(params)),
      wrapStream: ({ params }) => stream(call, own, withChoice(params)),
    },
  });
  return { model, ...(mayBeLast && { toolChoice: "auto" }) };
}

async function generate(call: GuardedCall, own: Model, params: Request): Promise<Generated> {
  let { usage, finishReason } = ending("other");
  for (;;) {
    const { plan, response } = await attempt(call, own, params, (model, request) => model.doGenerate(request));
    usage = response?.usage ?? usage;
    if (response && !call.run.received(responseIn(response.content, response))) continue;
    const text = plan.stop ? formatReport(plan.stop.report) : "";
    const result: Generated = response ?? { content: [{ type: "text", text }], finishReason, usage, warnings: [] };
    return { ...result, content: result.content.map(marking(call, plan)), ...(plan.stop && { finishReason }) };
  }
}

/**
 * Whether `prepareStep` was called by the loop of `WorkflowAgent`, which has the SDK's hooks under other rules: it
 * serializes the model, so a wrapped one is no use; it keeps the messages it is given; it does not await `stopWhen`.
 * Nothing names the caller, but only `generateText` and `streamText` of `ai` 7 pass `responseMessages`.
 */
export function isWorkflowStep(step: object): boolean {
  return "runtimeContext" in step && !("responseMessages" in step);
}
