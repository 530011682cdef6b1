import type { AskModel } from "@unloop/core/adapter";
import type { LanguageModel } from "ai";
import { type Request, resolveModel, responseIn, type StreamPart } from "./provider.ts";

/** How the run reaches its own model. */
export interface Route extends Pick<Request, "headers" | "providerOptions"> {
  model?: LanguageModel;
  /** Some endpoints answer only as a stream. */
  isStreaming?: boolean;
}

/** The model is called directly, so that none of the SDK's callbacks, streams or steps has the question. */
export function askingThrough(own: Route): AskModel<LanguageModel> {
  return async ({ system, prompt: text, model: named, signal }) => {
    const route = named ? { model: named } : own;
    const model = resolveModel(route.model as LanguageModel);
    const prompt: Request["prompt"] = [
      { role: "system", content: system },
      { role: "user", content: [{ type: "text", text }] },
    ];
    const request = { prompt, abortSignal: signal, headers: route.headers, providerOptions: privacyOptions(route) };
    const parts: StreamPart[] = [];
    if (route.isStreaming) for await (const part of (await model.doStream(request)).stream) parts.push(part);
    const generated = route.isStreaming ? undefined : await model.doGenerate(request);
    const reply = responseIn(generated?.content ?? parts, generated ?? parts.find((part) => part.type === "finish"));
    if ("error" in reply) throw reply.error;
    return reply;
  };
}

/** The options that say where a request may go and whether it is kept. Others could tie it to the conversation. */
function privacyOptions({ providerOptions = {} }: Route): Request["providerOptions"] {
  return Object.fromEntries(
    Object.entries(providerOptions).map(([name, options]) => [
      name,
      name === "gateway" ? options : { store: options?.store },
    ]),
  );
}
