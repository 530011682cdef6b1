import { createGuard, formatReport } from "@unloop/core";
import { simulateReadableStream } from "ai";
import type { Stop } from "./course.ts";
import type { Loop } from "./loop.ts";
import { ending, type Generated, type Model, type Request, type Streamed, type StreamPart } from "./provider.ts";

// After a stop, the model is asked for its answer so far. Whatever it gives that is not one, the report replaces.
// Left alone, the SDK would throw on a tool call, or in early releases run it.

export async function generateLast(model: Model, request: Request, stop: Stop, loop: Loop): Promise<Generated> {
  const result = await attempt(request, loop, (toolsOff) => model.doGenerate(toolsOff));
  if (result && isAnswer(result.content, result)) return result;
  const content = [{ type: "text" as const, text: formatReport(stop.report) }];
  return { ...ending("stop"), ...(result && { usage: result.usage }), content, warnings: [] };
}

/** The response is held back until it is complete, since what has been streamed cannot be replaced. */
export async function streamLast(model: Model, request: Request, stop: Stop, loop: Loop): Promise<Streamed> {
  const parts: StreamPart[] = [];
  const result = await attempt(request, loop, async (toolsOff) => {
    const streamed = await model.doStream(toolsOff);
    // A guard of its own: the last step is no evidence, but a model that ran away three times may do so again.
    const guard = createGuard({ signals: loop.options.signals });
    for await (const part of streamed.stream) {
      if (part.type === "error") throw part.error;
      parts.push(part);
      if (part.type !== "text-delta" && part.type !== "reasoning-delta") continue;
      const channel = part.type === "text-delta" ? "text" : "reasoning";
      if (guard.observe({ type: "delta", channel, text: part.delta }).action !== "continue") break;
    }
    return streamed;
  });
  const finish = parts.find((part) => part.type === "finish");
  if (result && finish && isAnswer(parts, finish)) return { ...result, stream: streamOf(parts) };
  const id = "unloop-report";
  return {
    stream: streamOf([
      { type: "text-start", id },
      { type: "text-delta", id, delta: formatReport(stop.report) },
      { type: "text-end", id },
      { type: "finish", ...ending("stop"), ...(finish && { usage: finish.usage }) },
    ]),
  };
}

async function attempt<Result>(
  request: Request,
  loop: Loop,
  send: (toolsOff: Request) => PromiseLike<Result>,
): Promise<Result | undefined> {
  loop.wrappedUp = true;
  if (loop.options.wrapUp === false) return undefined;
  try {
    // The tools stay in the request, so that the prompt cache holds.
    return await send({ ...request, toolChoice: { type: "none" } });
  } catch (error) {
    if (request.abortSignal?.aborted) throw error;
    loop.course.run.fault("the last step", error);
    return undefined;
  }
}

function isAnswer(
  parts: (Generated["content"][number] | StreamPart)[],
  { finishReason }: Pick<Generated, "finishReason">,
): boolean {
  return (
    finishReason.unified !== "error" &&
    !parts.some((part) => part.type === "tool-call" || part.type === "tool-input-start") &&
    parts.some(
      (part) => (part.type === "text" && part.text.trim()) || (part.type === "text-delta" && part.delta.trim()),
    )
  );
}

function streamOf(chunks: StreamPart[]): ReadableStream<StreamPart> {
  return simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null });
}
