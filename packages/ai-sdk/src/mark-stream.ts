import type { ProviderMetadata } from "ai";
import { marked } from "./attempt.ts";
import type { Marker } from "./marker.ts";
import type { StreamPart } from "./provider.ts";

type Piece = Extract<StreamPart, { type: `${"text" | "reasoning"}-${"start" | "delta" | "end"}` }>;

export function isPiece(part: StreamPart): part is Piece {
  return /^(text|reasoning)-(start|delta|end)$/.test(part.type);
}

export function channelOf({ type }: Piece): "text" | "reasoning" {
  return type.startsWith("text") ? "text" : "reasoning";
}

type Parts = AsyncIterable<StreamPart> | StreamPart[];

/** `markerNow` is asked again at the response's end, when it may also hold the usage. */
export function markStream(parts: Parts, markerNow: () => Marker | undefined, savesUsage: boolean): Parts {
  const marker = markerNow();
  if (!marker) return parts;
  return savesUsage ? withUsage(withMarkers(parts, marker), markerNow) : withMarkers(parts, marker);
}

/** The SDK keeps only the latest metadata of a text or a reasoning, so each piece that has some is marked. */
async function* withMarkers(parts: Parts, marker: Marker): AsyncGenerator<StreamPart> {
  const open = new Map<string, { latest?: ProviderMetadata; isMarked?: boolean }>();

  function markPiece(part: Piece): Piece {
    const key = channelOf(part) + part.id;
    const state = part.type.endsWith("-start") ? {} : (open.get(key) ?? {});
    open.set(key, state);
    state.latest = part.providerMetadata ?? state.latest;
    const isDue = state.isMarked
      ? part.providerMetadata !== undefined || part.type.endsWith("-end")
      : part.type === "reasoning-start" || (part.type === "text-delta" && part.delta !== "");
    state.isMarked ||= isDue;
    return isDue
      ? marked({ ...part, providerMetadata: state.latest }, { ...marker, ...part.providerMetadata?.unloop })
      : part;
  }

  for await (const part of parts) {
    if (part.type === "tool-call") yield marked(part, marker);
    else yield isPiece(part) ? markPiece(part) : part;
  }
}

/** Usage comes last, when every part has gone by. So the latest marked part that is complete waits for what follows. */
async function* withUsage(parts: Parts, markerNow: () => Marker | undefined): AsyncGenerator<StreamPart> {
  const waiting: StreamPart[] = [];
  for await (const part of parts) {
    const [holder] = waiting;
    if (part.type === "finish" && holder && canHoldUsage(holder)) waiting[0] = marked(holder, { ...markerNow() });
    if (canHoldUsage(part) || part.type === "finish" || part.type.endsWith("-delta")) yield* waiting.splice(0);
    if (canHoldUsage(part) || waiting.length > 0) waiting.push(part);
    else yield part;
  }
  yield* waiting;
}

function canHoldUsage(part: StreamPart): part is Extract<StreamPart, { type: "tool-call" | "text-end" }> {
  return (part.type === "tool-call" || part.type === "text-end") && part.providerMetadata?.unloop !== undefined;
}
