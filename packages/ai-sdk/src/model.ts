import { gateway, type LanguageModel, type LanguageModelMiddleware, wrapLanguageModel, wrapProvider } from "ai";
import { generateLast, streamLast } from "./last-step.ts";
import type { Loop } from "./loop.ts";
import { withMarker } from "./marker.ts";
import type { Model, Request, Streamed } from "./provider.ts";
import { watchStream } from "./watch-stream.ts";

/** The model for one step. The SDK calls it again when it retries. */
export function guardModel(model: LanguageModel, loop: Loop): Model {
  const { course, notes } = loop;
  /** Notes that follow cuts. They arise in mid-step, after the SDK has built the prompt. */
  const added: Request["prompt"] = [];

  function respond(model: Model, params: Request): PromiseLike<Streamed> {
    const request = { ...params, prompt: [...params.prompt, ...added] };
    course.observe({ type: "retry" });
    return course.stop ? streamLast(model, request, course.stop, loop) : model.doStream(request);
  }

  return withMiddleware(model, {
    specificationVersion: "v4",
    async wrapGenerate({ model, params }) {
      const result = await (course.stop ? generateLast(model, params, course.stop, loop) : model.doGenerate(params));
      loop.respondedAt = Date.now();
      if (Object.keys(course.marker).length === 0) return result;
      const content = result.content.map((part) =>
        part.type === "tool-call" || ((part.type === "text" || part.type === "reasoning") && part.text)
          ? { ...part, providerMetadata: withMarker(part.providerMetadata, course.marker) }
          : part,
      );
      return { ...result, content };
    },
    async wrapStream({ model, params }) {
      const first = await respond(model, params);
      const stream = watchStream(first.stream, loop, async () => {
        await course.ask();
        params.abortSignal?.throwIfAborted();
        const note = course.takeNote();
        if (note) {
          notes.add(note);
          added.push({ role: "user", content: [{ type: "text", text: note.text }] });
        }
        return (await respond(model, params)).stream;
      });
      return { ...first, stream };
    },
  });
}

/** The SDK resolves a model from the caller's `prepareStep` only afterwards, and exports no way to do so. */
function withMiddleware(given: LanguageModel, middleware: LanguageModelMiddleware): Model {
  const model =
    typeof given === "string" ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(given) : given;
  if (model.specificationVersion !== "v2") return wrapLanguageModel({ model, middleware });
  // On `ai` 6, wrapLanguageModel does not upgrade a model written for 5, but wrapProvider does.
  const provider = { languageModel: () => model } as unknown as Parameters<typeof wrapProvider>[0]["provider"];
  return wrapProvider({ provider, languageModelMiddleware: middleware }).languageModel(model.modelId);
}
