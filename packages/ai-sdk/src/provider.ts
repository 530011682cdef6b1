import type { Usage } from "@unloop/core";
import type { Received } from "@unloop/core/adapter";
import { gateway, type LanguageModel, wrapLanguageModel, wrapProvider } from "ai";

// The provider interface, which `ai` uses but does not export. What the guard touches is the same in 6 and 7.
export type Model = ReturnType<typeof wrapLanguageModel>;
export type Request = Parameters<Model["doGenerate"]>[0];
export type Message = Request["prompt"][number];
export type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
export type Streamed = Awaited<ReturnType<Model["doStream"]>>;
export type StreamPart = Streamed["stream"] extends ReadableStream<infer Part> ? Part : never;
export type ResponsePart = Generated["content"][number] | StreamPart;
export type Piece = Extract<StreamPart, { type: `${"text" | "reasoning"}-${"start" | "delta" | "end"}` }>;
type Ending = Pick<Generated, "finishReason" | "usage">;

export function isPiece(part: ResponsePart): part is Piece {
  return /^(text|reasoning)-(start|delta|end)$/.test(part.type);
}

export function channelOf({ type }: Piece): "text" | "reasoning" {
  return type.startsWith("text") ? "text" : "reasoning";
}

/** The ending of a response that the provider did not finish, and so never counted. */
export function ending(unified: "other" | "tool-calls"): Ending {
  return {
    finishReason: { unified, raw: undefined },
    usage: {
      inputTokens: { total: undefined, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
      outputTokens: { total: undefined, text: undefined, reasoning: undefined },
    },
  };
}

export function usageOf(input: number | undefined, output: number | undefined): Usage | undefined {
  return input === undefined && output === undefined ? undefined : { tokens: (input ?? 0) + (output ?? 0) };
}

/** What a response came to, from its content or from the parts that it streamed. */
export function responseIn(parts: ResponsePart[], end: Ending | undefined): Received {
  if (!end || end.finishReason.unified === "error") return { error: "the response broke off" };
  const texts = parts.map((part) => (part.type === "text" ? part.text : part.type === "text-delta" ? part.delta : ""));
  const hasCalls = parts.some((part) => part.type === "tool-call" || part.type === "tool-input-start");
  return { text: texts.join(""), hasCalls, usage: usageOf(end.usage.inputTokens.total, end.usage.outputTokens.total) };
}

/** Bedrock's Converse API has no "none". Its client drops the tools instead, and with them every call and result. */
export function canForbidCalls(model: unknown): boolean {
  return (model as Partial<Model>).provider !== "amazon-bedrock";
}

/** The SDK resolves a model from `prepareStep` only afterwards, and exports no way to do so. */
export function resolveModel(given: LanguageModel): Model {
  const model =
    typeof given === "string" ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(given) : given;
  // Wrapping brings a model up to the SDK's own version. On `ai` 6, only wrapProvider does so for one written for 5.
  if (model.specificationVersion !== "v2") return wrapLanguageModel({ model, middleware: [] });
  const provider = { languageModel: () => model } as unknown as Parameters<typeof wrapProvider>[0]["provider"];
  return wrapProvider({ provider, languageModelMiddleware: [] }).languageModel(model.modelId);
}
