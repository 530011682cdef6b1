import type { Plan, Received } from "@unloop/core/adapter";
import type { GuardedCall } from "./call.ts";
import { withMarker } from "./marker.ts";
import { channelOf, ending, isPiece, type Piece, responseIn, type Streamed, type StreamPart } from "./provider.ts";

/** One response, which the run reads as it is passed on. */
export interface Watched {
  parts: AsyncGenerator<StreamPart>;
  /** Once `parts` has ended: whether another response is to follow in this step. */
  isDropped: boolean;
  finish?: Extract<StreamPart, { type: "finish" }>;
  hangUp(): void;
}

export function watch(call: GuardedCall, plan: Plan, { stream }: Streamed, signal?: AbortSignal): Watched {
  const { run } = call;
  const reader = stream.getReader();
  const seen: StreamPart[] = [];
  /** The ends of the texts and reasonings that have started. */
  const open = new Map<string, StreamPart>();
  const watched: Watched = { parts: passOn(), isDropped: false, hangUp };
  let isHungUp = false;

  function hangUp(): void {
    isHungUp = true;
    // Whatever the provider makes of it, this response is over.
    reader.cancel().catch(() => {});
  }

  /** An abort is no failure of the model's. */
  const isKept = (response: Received): boolean => isHungUp || signal?.aborted || run.received(response);

  function isCutBy(piece: Piece): boolean {
    const channel = channelOf(piece);
    if (piece.type.endsWith("-end")) open.delete(channel + piece.id);
    else open.set(channel + piece.id, { type: `${channel}-end`, id: piece.id });
    return "delta" in piece && run.delta(channel, piece.delta);
  }

  async function* passOn(): AsyncGenerator<StreamPart> {
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        const part = next.value;
        if (part.type === "finish") watched.finish = part;
        if (part.type === "finish" && !isKept(responseIn(seen, part))) return yield* drop();
        if (part.type === "error" && !isKept({ error: part.error })) return yield* drop();
        seen.push(part);
        yield part;
        if (isPiece(part) && isCutBy(part)) return yield* drop();
      }
      if (!watched.finish && !isKept(responseIn(seen, undefined))) yield* drop();
    } catch (error) {
      if (isKept({ error })) throw error;
      yield* drop();
    } finally {
      hangUp();
    }
  }

  function* drop(): Generator<StreamPart> {
    // A call that was made must get its result. The SDK then goes on by itself, and the reminder follows the step.
    watched.isDropped = Boolean(plan.stop) || !seen.some((part) => part.type === "tool-call" && !part.providerExecuted);
    const ends = [...open.values()];
    const last = watched.isDropped ? ends.pop() : undefined;
    yield* ends;
    if (last) yield Object.assign(last, { providerMetadata: withMarker({}, { cut: true }) });
    if (!watched.isDropped) return yield { type: "finish", ...ending("tool-calls") };
    for (const part of seen) if (part.type === "text-delta") call.cutText += part.delta;
  }

  return watched;
}
