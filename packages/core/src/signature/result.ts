import type { Argument } from "./arguments.ts";
import { failureMessage } from "./failure.ts";
import { hashRange, hashText, mix, SEED } from "./hash.ts";
import { maskIds, maskMeters, maskNoise } from "./noise.ts";

/** A result at two degrees of sameness. */
export interface ResultHashes {
  /** Without noise. Results of different calls are compared by this. */
  exact: number;
  /** Also without ids and meters. Results of one call are compared by this. */
  withoutIds: number;
  idCount: number;
  /** A hash of each line. Past `MAX_LINES`, one more stands for the rest. */
  lines: number[];
  /** The text as it came. */
  body: string;
  /** The text without noise, and also without ids. */
  text: string;
  textWithoutIds: string;
  /** No longer than a receipt or a status. */
  isShort: boolean;
}

export interface Failure {
  /** In words that are the same for one failure met by different calls. */
  message: string;
  hash: number;
}

/** About as many as the guard remembers. */
const MAX_LINES = 800;
const SHORT_RESULT_CHARS = 600;
/** In a huge result, noise is looked for only this near to either end. */
const MASKED_EDGE_CHARS = 50_000;

export function hashResult(body: string): ResultHashes {
  const text = maskNoise(withoutMiddle(body));
  // Many tools return their lines inside a JSON string.
  const { hash: exact, lines } = hashLines(text.includes("\\") ? text.replaceAll("\\n", "\n") : text);
  const ids = maskIds(text);
  const isShort = text.length <= SHORT_RESULT_CHARS;
  const bare = isShort ? maskMeters(ids.text) : ids.text;
  return {
    exact,
    withoutIds: bare === text ? exact : hashText(bare),
    idCount: ids.count,
    lines,
    body,
    text,
    textWithoutIds: ids.text,
    isShort,
  };
}

export function failureOf({ textWithoutIds }: ResultHashes, tool: string, args: Argument[]): Failure {
  const message = failureMessage(textWithoutIds, tool, args);
  // A result and a failure are remembered side by side, and may have the same text.
  return { message, hash: hashText(message, ~SEED) };
}

/**
 * Replaces the middle of a huge text with its hash. The cuts are at line ends, which noise before them does not move.
 */
function withoutMiddle(text: string): string {
  if (text.length <= 4 * MASKED_EDGE_CHARS) return text;
  const start = Math.max(text.lastIndexOf("\n", MASKED_EDGE_CHARS), 0) || MASKED_EDGE_CHARS;
  const lineStart = text.indexOf("\n", text.length - MASKED_EDGE_CHARS);
  const end = lineStart < 0 ? text.length - MASKED_EDGE_CHARS : lineStart;
  return `${text.slice(0, start)}<${hashRange(text, SEED, start, end) >>> 0}n>${text.slice(end)}`;
}

function hashLines(text: string): { hash: number; lines: number[] } {
  const lines: number[] = [];
  let hash = SEED;
  for (let start = 0; start <= text.length; ) {
    const newline = lines.length < MAX_LINES ? text.indexOf("\n", start) : -1;
    const end = newline < 0 ? text.length : newline;
    const line = hashRange(text, SEED, start, end);
    lines.push(line);
    hash = mix(hash, line);
    start = end + 1;
  }
  return { hash, lines };
}
