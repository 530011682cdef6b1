import type { Loop } from "./loop.ts";
import { type Marker, withMarker } from "./marker.ts";
import { ending, type StreamPart } from "./provider.ts";

type Delta = Extract<StreamPart, { type: "text-delta" | "reasoning-delta" }>;
type Controller = ReadableStreamDefaultController<StreamPart>;

/**
 * Passes a response on while the guard reads it. The SDK ends the run after a step without calls, and after an abort,
 * so a cut response is followed by `respondAgain` in the same stream, as one step.
 */
export function watchStream(
  first: ReadableStream<StreamPart>,
  loop: Loop,
  respondAgain: () => Promise<ReadableStream<StreamPart>>,
): ReadableStream<StreamPart> {
  const { course } = loop;
  const open = { text: new Set<string>(), reasoning: new Set<string>() };
  let reader = first.getReader();
  let text = "";
  let calledTool = false;
  let cancelled = false;

  /** Returns whether the guard wants the response to end with this part. */
  function read(part: StreamPart): boolean {
    if (part.type === "text-start" || part.type === "reasoning-start") open[channelOf(part)].add(part.id);
    if (part.type === "text-end" || part.type === "reasoning-end") open[channelOf(part)].delete(part.id);
    if (part.type === "tool-call" && !part.providerExecuted) calledTool = true;
    if (part.type === "finish") loop.respondedAt = Date.now();
    if ((part.type !== "text-delta" && part.type !== "reasoning-delta") || course.stop) return false;
    if (part.type === "text-delta") text += part.delta;
    return course.observe({ type: "delta", channel: channelOf(part), text: part.delta }).action !== "continue";
  }

  async function cut(delta: Delta, controller: Controller): Promise<void> {
    // Whatever the provider makes of being hung up on, this response is over.
    reader.cancel().catch(() => {});
    for (const channel of ["reasoning", "text"] as const) {
      for (const id of open[channel]) {
        const isCut = !calledTool && channel === channelOf(delta) && id === delta.id;
        const metadata = isCut && { providerMetadata: withMarker(undefined, { ...course.marker, cut: true }) };
        controller.enqueue({ type: `${channel}-end`, id, ...metadata });
      }
      open[channel].clear();
    }
    // A call that was made must get its result. The SDK then goes on by itself, and the reminder follows the step.
    if (calledTool) {
      controller.enqueue({ type: "finish", ...ending("tool-calls") });
      return controller.close();
    }
    course.marker = {};
    loop.cutText = text;
    loop.notes.hasCuts = true;
    try {
      reader = (await respondAgain()).getReader();
      if (cancelled) await reader.cancel();
    } catch (error) {
      // As a part, the failure of a request reaches the caller's onError and the SDK's stream retries.
      controller.enqueue({ type: "error", error });
      controller.close();
    }
  }

  return new ReadableStream({
    async pull(controller) {
      const { done, value: part } = await reader.read();
      if (done) return controller.close();
      controller.enqueue(marked(part, course.marker));
      if (read(part)) await cut(part as Delta, controller);
    },
    cancel(reason) {
      cancelled = true;
      return reader.cancel(reason);
    },
  });
}

function channelOf({ type }: StreamPart): "text" | "reasoning" {
  return type.startsWith("text") ? "text" : "reasoning";
}

/** The SDK keeps only the latest metadata of a text or a reasoning, so any that the provider sends is marked too. */
function marked(part: StreamPart, marker: Marker): StreamPart {
  if (Object.keys(marker).length === 0) return part;
  switch (part.type) {
    case "text-delta":
    case "text-end":
    case "reasoning-delta":
    case "reasoning-end":
      return part.providerMetadata ? { ...part, providerMetadata: withMarker(part.providerMetadata, marker) } : part;
    case "text-start":
    case "reasoning-start":
    case "tool-call":
      return { ...part, providerMetadata: withMarker(part.providerMetadata, marker) };
    default:
      return part;
  }
}
