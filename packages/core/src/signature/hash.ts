import { type Codes, codesOf } from "./codes.ts";

// Stored snapshots and histories hold these hashes, so a change here needs a new version of both formats.
// 32 bits are enough: a hash meets a few hundred others at most, and one chance match is never a verdict.

export const SEED = 0x2f6b1d35;

/** Adds one character, or another hash, to a hash. */
export function mix(hash: number, value: number): number {
  return Math.imul(((hash << 5) | (hash >>> 27)) ^ value, 0x9e3779b1);
}

export function hashCodes(codes: Codes, seed: number = SEED, start = 0, end: number = codes.length): number {
  let hash = seed | 0;
  let index = start;
  for (; index + 1 < end; index += 2) hash = mix(hash, (codes[index] as number) | ((codes[index + 1] as number) << 16));
  return index < end ? mix(hash, ~(codes[index] as number)) : hash;
}

/** Copying a text to codes pays only beyond this length. */
const SHORT_CHARS = 40;

export function hashText(text: string, seed: number = SEED): number {
  const { length } = text;
  if (length > SHORT_CHARS) return hashCodes(codesOf(text), seed);
  let hash = seed;
  for (let index = 0; index < length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** Depends on the order of its arguments. The shift spreads high bits downwards, so results can safely be summed. */
export function combine(first: number, second: number): number {
  const hash = mix(mix(SEED, first), second);
  return hash ^ (hash >>> 15);
}
