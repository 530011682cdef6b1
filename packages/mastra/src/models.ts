import { Agent } from "@mastra/core/agent";
import type { AskModel } from "@unloop/core/adapter";
import type { Model, Step } from "./options.ts";

export type ResolvedModel = Step["model"];

/** As the agent resolves its own, so that the names of its gateways work. */
export async function resolveModel(model: Model, { agent, requestContext }: Step): Promise<ResolvedModel> {
  return (await agent?.getModel({ modelConfig: model, requestContext })) as ResolvedModel;
}

export async function askJudge(
  question: Parameters<AskModel>[0],
  model: ResolvedModel,
): Promise<Awaited<ReturnType<AskModel>>> {
  const { system, prompt, signal } = question;
  const judge = new Agent({ id: "unloop-judge", name: "unloop judge", instructions: system, model });
  const { text, usage } = await judge.generate(prompt, { abortSignal: signal, modelSettings: { maxRetries: 0 } });
  return { text, usage: { tokens: usage.totalTokens } };
}

/** Mastra shows an input processor no failed request. `instead` gives the model that is to answer then, if any is. */
export function withFallback(
  model: ResolvedModel,
  instead: (error: unknown) => ResolvedModel | undefined,
): ResolvedModel {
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
