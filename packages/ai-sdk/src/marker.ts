import type { ModelMessage, ProviderMetadata } from "ai";

/**
 * What `providerOptions.unloop` holds on a message or a part. The SDK saves nothing that `prepareStep` adds, but it
 * keeps a response's provider metadata in model messages and UI messages alike, and providers read only their own key.
 */
export interface Marker {
  /** Written by the guard. Callers may leave it out. */
  version?: 1;
  /** On a user message: a program sent it. */
  automated?: boolean;
  /** Earlier results were dropped before this message. */
  compaction?: boolean;
  /** This response follows a reminder. */
  reminded?: boolean;
  /** This response follows a person's answer to a stop. */
  decision?: "guide" | "allow";
  /** This response is the tools-off last step of a stopped run, which is no evidence. */
  last?: boolean;
  /** The response was cut in this part. The parts after it are a new response. */
  cut?: boolean;
}

export type Part = Exclude<ModelMessage["content"], string>[number];

export function markerOf(holder: ModelMessage | Part): Marker {
  return (holder as { providerOptions?: { unloop?: Marker } }).providerOptions?.unloop ?? {};
}

export function withMarker(metadata: ProviderMetadata | undefined, marker: Marker): ProviderMetadata {
  return { ...metadata, unloop: { version: 1, ...marker } };
}
