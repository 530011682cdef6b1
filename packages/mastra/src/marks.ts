import type { Mark } from "@unloop/core/adapter";

// A mark is saved under `unloop` in the provider metadata of a response's first text or call. Mastra keeps that in its
// memory and hands it back in the prompt as provider options, of which a provider reads only its own.

const VERSION = 1;

/** Takes the metadata of each part of a response. A mark from a newer release reads as none. */
export function markIn(metadata: unknown[]): Mark | undefined {
  return metadata.map((one) => Object(one).unloop).find((mark) => mark?.version === VERSION);
}

export function withMark<Metadata extends object>(metadata: Metadata | undefined, mark: Mark): Metadata {
  return { ...metadata, unloop: { version: VERSION, ...mark } } as Metadata;
}
