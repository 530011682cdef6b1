// Stored snapshots and histories hold these hashes, so a change here needs a new version of both formats.
// 32 bits are enough: a hash meets a few hundred others at most, and one chance match is never a verdict.

export const SEED = 0x2f6b1d35;

/** Adds one character, or another hash, to a hash. */
export function mix(hash: number, value: number): number {
  return Math.imul(((hash << 5) | (hash >>> 27)) ^ value, 0x9e3779b1);
}

export function hashText(text: string, seed: number = SEED, start = 0, end: number = text.length): number {
  let hash = seed;
  for (let index = start; index < end; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** Depends on the order of its arguments. The shift spreads high bits downwards, so results can safely be summed. */
export function combine(first: number, second: number): number {
  const hash = mix(mix(SEED, first), second);
  return hash ^ (hash >>> 15);
}
