import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AskModel } from "@unloop/core/adapter";
import { importFromPi, sharesModels } from "./capabilities.ts";
import { textOf, usageOf } from "./content.ts";
import { JUDGE_USAGE } from "./markers.ts";
import type { Response } from "./model-view.ts";

export type Model = NonNullable<ExtensionContext["model"]>;

export function nameOf({ provider, id }: Model): string {
  return `${provider}/${id}`;
}

/** `name` is `provider/id`, in any letter case. Finds only a model that Pi has credentials for. */
export function findModel(ctx: ExtensionContext, name: string): Model | undefined {
  const wanted = name.replace(/\s*\/\s*/g, "/").toLowerCase();
  return ctx.modelRegistry.getAvailable().find((model) => nameOf(model).toLowerCase() === wanted);
}

/** Asks the judge with Pi's own client and credentials, outside the session. */
export function askThroughPi(
  pi: ExtensionAPI,
  ctx: ExtensionContext,
  ownModel: () => Model | undefined,
): AskModel<string> {
  return async ({ system, prompt, model: name, signal }) => {
    const model = name === undefined ? ownModel() : findModel(ctx, name);
    if (!model) throw new Error(`Pi cannot use ${name ?? "the session's model"}`);
    const question = {
      systemPrompt: system,
      messages: [{ role: "user" as const, content: prompt, timestamp: Date.now() }],
    };
    const { content, usage, errorMessage } = sharesModels(ctx)
      ? await ctx.modelRegistry.streamSimple(model, question, { signal }).result()
      : await askEarlyPi(ctx, model, question, signal);
    pi.appendUsage?.({ kind: JUDGE_USAGE, provider: model.provider, model: model.id, usage });
    if (errorMessage) throw new Error(errorMessage);
    return { text: textOf(content), usage: usageOf([usage]) };
  };
}

type Complete = (model: Model, question: object, options: object) => Promise<Response>;

async function askEarlyPi(
  ctx: ExtensionContext,
  model: Model,
  question: object,
  signal: AbortSignal,
): Promise<Response> {
  const auth = await ctx.modelRegistry.getApiKeyAndHeaders(model);
  if (!auth.ok) throw new Error(auth.error);
  const { completeSimple } = await importFromPi<{ completeSimple: Complete }>("pi-ai");
  return completeSimple(model, question, { apiKey: auth.apiKey, headers: auth.headers, signal });
}
