import { Agent } from "@mastra/core/agent";
import type { AskModel } from "@unloop/core/adapter";
import type { Model, Step } from "./options.ts";

export type ResolvedModel = Step["model"];

/** As the agent resolves its own, so that the names of its gateways work. */
export async function resolveModel(model: Model, { agent, requestContext }: Step): Promise<ResolvedModel> {
  return (await agent?.getModel({ modelConfig: model, requestContext })) as ResolvedModel;
}

/** `ownModel` gives the run's own, as it is when the question is asked. */
export function askingJudge(step: Step, ownModel: () => ResolvedModel): AskModel<Model> {
  return async ({ system, prompt, model: named, signal }) => {
    const model = named ? await resolveModel(named, step) : ownModel();
    const judge = new Agent({ id: "unloop-judge", name: "unloop judge", instructions: system, model });
    const { text, usage } = await judge.generate(prompt, { abortSignal: signal, modelSettings: { maxRetries: 0 } });
    return { text, usage: { tokens: usage.totalTokens } };
  };
}

/** Gives the model that is to answer after this failure, if any is. */
export type Fallback = (error: unknown) => ResolvedModel | undefined;

/** Mastra shows an input processor no failed request, so the model itself has to fall back. */
export function withFallback(model: ResolvedModel, instead: Fallback): ResolvedModel {
  const send = (method: "doStream" | "doGenerate") => async (request: { abortSignal?: AbortSignal }) => {
    try {
      return await model[method](request as never);
    } catch (error) {
      request.abortSignal?.throwIfAborted();
      return instead(error)?.[method](request as never) ?? { stream: new Blob([]).stream() };
    }
  };
  const get = (_: unknown, key: string | symbol): unknown => {
    const value = Reflect.get(model, key);
    if (key === "doStream" || key === "doGenerate") return send(key);
    return typeof value === "function" ? value.bind(model) : value;
  };
  return new Proxy<ResolvedModel>(model, { get });
}
