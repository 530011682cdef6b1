// Stored histories and checksums hold these hashes, so nothing here may change.
// 32 bits are enough: a hash meets a few hundred others at most, and one chance match is never a verdict.

export const SEED = 0x2f6b1d35;

/** Adds one character, or another hash, to a hash. */
export function mix(hash: number, value: number): number {
  return Math.imul(((hash << 5) | (hash >>> 27)) ^ value, 0x9e3779b1);
}

/** Hashes a part of a text, two characters at a time. */
export function hashRange(text: string, seed: number, start: number, end: number): number {
  let hash = seed | 0;
  let index = start;
  for (; index + 1 < end; index += 2) hash = mix(hash, text.charCodeAt(index) | (text.charCodeAt(index + 1) << 16));
  return index < end ? mix(hash, ~text.charCodeAt(index)) : hash;
}

/** The stored formats hash a text of up to this length one character at a time. */
const SHORT_CHARS = 40;

export function hashText(text: string, seed: number = SEED): number {
  if (text.length > SHORT_CHARS) return hashRange(text, seed, 0, text.length);
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

export function hashBytes(bytes: Uint8Array): number {
  let hash = SEED;
  let index = 0;
  for (; index + 1 < bytes.length; index += 2) {
    hash = mix(hash, (bytes[index] as number) | ((bytes[index + 1] as number) << 16));
  }
  return index < bytes.length ? mix(hash, ~(bytes[index] as number)) : hash;
}

/** Depends on the order of its arguments. The shift spreads high bits downwards, so results can safely be summed. */
export function combine(first: number, second: number): number {
  const hash = mix(mix(SEED, first), second);
  return hash ^ (hash >>> 15);
}
