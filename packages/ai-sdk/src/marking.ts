import type { Plan } from "@unloop/core/adapter";
import type { ProviderMetadata } from "ai";
import type { GuardedCall } from "./call.ts";
import { withMarker } from "./marker.ts";
import { channelOf, isPiece, type Piece, type ResponsePart } from "./provider.ts";

/**
 * Gives the function that each part of one response goes through, in order, whether it is whole or streams. Empty text
 * is never marked: the SDK would then keep it, and providers refuse it.
 */
export function marking(call: GuardedCall, plan: Plan): <Part extends ResponsePart>(part: Part) => Part {
  // Even a healthy response needs a marker if its usage, or the calls of its scripts, are to be added to it.
  const isNeeded = plan.mark !== undefined || call.savesUsage || call.settings?.hasScripts;
  const streaming = new Map<string, { latest?: ProviderMetadata; isMarked?: boolean }>();

  function marked<Part>(part: Part, metadata: ProviderMetadata | undefined): Part {
    return isNeeded ? { ...part, providerMetadata: withMarker(metadata, { ...plan.mark, ...metadata?.unloop }) } : part;
  }

  /** The SDK keeps only the latest metadata of a text or a reasoning, so each piece that has some is marked. */
  function markPiece<Part extends Piece>(part: Part): Part {
    const key = channelOf(part) + part.id;
    const state = part.type.endsWith("-start") ? {} : (streaming.get(key) ?? {});
    streaming.set(key, state);
    state.latest = part.providerMetadata ?? state.latest;
    const isDue = state.isMarked
      ? part.providerMetadata !== undefined || part.type.endsWith("-end")
      : part.type === "reasoning-start" || (part.type === "text-delta" && part.delta !== "");
    state.isMarked ||= isDue;
    return isDue ? marked(part, state.latest) : part;
  }

  return (part) => {
    if (isPiece(part)) return markPiece(part);
    if (part.type === "text") return part.text ? marked(part, part.providerMetadata) : part;
    if (part.type === "reasoning") return marked(part, part.providerMetadata);
    if (part.type !== "tool-call") return part;
    const made = marked(part, part.providerMetadata);
    // The SDK gives a call's result the very same metadata, so what is added to this marker is saved with that result.
    call.openCalls.set(part.toolCallId, { marker: Object(made).providerMetadata?.unloop ?? {}, nested: [] });
    return made;
  };
}
