import type { PendingCall } from "@unloop/core";
import type { Mark } from "@unloop/core/adapter";
import type { ModelMessage, ProviderMetadata, ToolResultPart } from "ai";

/**
 * What `providerOptions.unloop` holds on a message or a part. The SDK saves nothing that is added to a request, but it
 * keeps a response's provider metadata in model messages and UI messages alike, and providers read only their own key.
 * Users store it. Version 1 had no `notes`, and each response of a cut step had only its own facts. Version 2
 * had `tokens` in place of `usage`.
 */
export interface Marker extends Mark {
  /** Written by the guard. Callers may leave it out. */
  version?: 1 | 2 | 3;
  /** On a user message: a program sent it. */
  automated?: boolean;
  /** The response was cut in this part. The parts after it are a new response. */
  cut?: boolean;
  tokens?: number;
  /** On the result of a script in code mode: the limited calls that it made. */
  nested?: (PendingCall & { isError?: boolean })[];
  /** For a host that keeps what `prepareStep` adds. On a user message: the guard wrote it. */
  note?: boolean;
  /** For the same hosts. On a result: its output before a note was added. */
  output?: ToolResultPart["output"];
}

export type Part = Exclude<ModelMessage["content"], string>[number];

export const UNMARKED: Marker = {};

export function markerOf(holder: object): Marker {
  return (holder as { providerOptions?: { unloop?: Marker } }).providerOptions?.unloop ?? UNMARKED;
}

/** A response is marked on each part, since callers prune some kinds of part and browsers are not sent others. */
export function mergedMarker(holders: object[]): Marker {
  let merged = UNMARKED;
  for (const holder of holders) {
    const marker = markerOf(holder);
    if (marker !== UNMARKED) merged = { ...merged, ...marker };
  }
  return merged;
}

export function withMarker(metadata: ProviderMetadata | undefined, marker: Marker): ProviderMetadata {
  return { ...metadata, unloop: { version: 3, ...marker } as unknown as ProviderMetadata[string] };
}
