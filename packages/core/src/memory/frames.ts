import type { CallSignature } from "../signature/call.ts";

/** A first or last line that results keep having, with other numbers in it each time. */
interface Candidate {
  shape: number;
  /** The line as it last stood. */
  hash: number;
  /** Rises with each result that has the line with new numbers, and falls with each that lacks it. */
  support: number;
  /** The first kind of call, and the first result, that it was seen around; 0 once it has been seen around another. */
  onlyKind: number;
  onlyResult: number;
  /** Its first number, for as long as that has risen by one with each result of a call other than the first. */
  count?: number | undefined;
  call?: number;
}

/** What the run has shown of the lines that its host puts on every result. */
export interface Frames {
  learned: number[];
  candidates: Candidate[];
}

const SUPPORT_NEEDED = 4;
const MAX_LEARNED = 8;
const MAX_CANDIDATES = 8;

export function createFrames(): Frames {
  return { learned: [], candidates: [] };
}

/**
 * A line is the host's once most results have had it, around different answers to different kinds of call. A line that
 * only one tool prints, such as the id of what it created or a job's progress, is that tool's news, unless it
 * just counts the results.
 */
export function learnFrames(frames: Frames, { edgeLines, kind, call, result }: CallSignature): void {
  const answer = result.lines[result.lines.length >> 1] ?? 0;
  for (const candidate of frames.candidates) {
    if (!edgeLines.some(({ shape }) => shape === candidate.shape)) candidate.support--;
  }
  for (const { shape, hash, count } of edgeLines) {
    if (frames.learned.includes(shape)) continue;
    const candidate = frames.candidates.find((known) => known.shape === shape);
    if (!candidate) {
      frames.candidates.push({ shape, hash, support: 1, onlyKind: kind, onlyResult: answer, count, call });
      continue;
    }
    if (candidate.hash !== hash) candidate.support = Math.min(SUPPORT_NEEDED, candidate.support + 1);
    candidate.hash = hash;
    if (candidate.onlyKind !== kind) candidate.onlyKind = 0;
    if (candidate.onlyResult !== answer) candidate.onlyResult = 0;
    candidate.count = candidate.count === count - 1 && call !== candidate.call ? count : undefined;
    const isEverywhere = candidate.onlyKind === 0 || candidate.count !== undefined;
    if (candidate.support === SUPPORT_NEEDED && isEverywhere && candidate.onlyResult === 0) {
      frames.learned = [...frames.learned, shape].slice(-MAX_LEARNED);
      candidate.support = 0;
    }
  }
  frames.candidates = frames.candidates.filter(({ support }) => support > 0).slice(0, MAX_CANDIDATES);
}
