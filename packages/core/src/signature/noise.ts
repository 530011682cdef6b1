import { type Codes, codesOf, isDigit, isLetter } from "./codes.ts";

// What differs between two runs of one call without meaning anything. Numbers in general, dates and times of day
// without seconds are data, and stay. Every repetition is bounded, so no text can make a pattern backtrack far.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "iy");

const TIME = anyOf(
  /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?Z?/,
  /\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?/,
  /(?:\d{1,3}[hm] ?){0,2}\d{1,9}(?:\.\d{1,18})? ?(?:[mµun]?s|secs?|seconds?|tokens|毫?秒)(?![a-z])/,
  /1[6-9]\d{8}(?:\d{3})?(?:\.\d{1,9})?\b/,
);

const ID = anyOf(
  /(?:[a-z]{1,12}_)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /(?:[a-z]{1,12}_)?(?=\d{0,63}[a-f])[\da-f]{8,64}\b/,
  /[a-z]{2,8}_(?=(?:[a-z]{0,24}\d{1,24}[a-z]){2})[a-z\d]{12,64}\b/,
  /0x[\da-f]{9,16}\b/,
);

/** A value that its label shows to be noise, whatever it looks like. */
const LABELLED = anyOf(
  /(?<=(?:duration|elapsed|took|latency|timestamp|uptime|[a-z][_ ]time|_ms|\bpid|attempt|retry)[a-z_]{0,8}\\?"?[:= #]{1,2})[\d.]{1,24}/,
  /(?<=(?:\bref|\buid|(?:request|req|trace|span|correlation|message|chunk)[ _-]?id)\\?"?[:= ]{1,2}\\?"?)[\w-]{1,64}/,
);

const TEMPORARY_PATH =
  /\/(?:tmp|T|Temp)\/(?:tmp\.?\w{6,16}|pytest-of-\w{1,32}\/pytest-\d{1,9}|[\w.-]{1,40}-(?=[a-z]{0,31}[A-Z\d])[A-Za-z\d]{6,32}\b)/y;

const SPACE = 32;
/** The most that stands between a label and its value is `\": \"`. */
const MAX_SEPARATOR_CHARS = 6;
const SEPARATORS = new Set(codesOf('\\":= #'));

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

// Each of these returns where the noise that begins at `start` ends, or 0. The word there holds a digit and ends at
// `end`. The tests before each pattern only spare it the plain numbers, line numbers above all.

export function timeEnd(text: string, codes: Codes, start: number, end: number): number {
  if (!isDigit(codes[start])) return 0;
  const after = codes[end] ?? 0;
  const next = codes[end + 1] ?? 0;
  // The units that can follow a space start with m or a later letter.
  const goesOn = after === SPACE ? (next | 32) >= 109 : (after > SPACE && isDigit(next)) || after > 127;
  return goesOn || end - start >= 10 || !isDigit(codes[end - 1]) ? matchEnd(TIME, text, start) : 0;
}

export function idEnd(text: string, start: number, end: number): number {
  return end - start >= 8 ? matchEnd(ID, text, start) : 0;
}

export function labelledEnd(text: string, codes: Codes, start: number): number {
  let label = start - 1;
  while (label > 0 && label >= start - MAX_SEPARATOR_CHARS && SEPARATORS.has(codes[label] as number)) label--;
  return label >= 0 && isLetter(codes[label]) ? matchEnd(LABELLED, text, start) : 0;
}

/** `start` is at a slash. */
export function temporaryPathEnd(text: string, codes: Codes, start: number): number {
  return ((codes[start + 1] ?? 0) | 32) === 116 ? matchEnd(TEMPORARY_PATH, text, start) : 0;
}
