import { edgesOf } from "./edges.ts";
import { ID_LABELS, METER_LABELS, TIME_LABELS } from "./vocabulary.ts";

// What mostly differs between two runs of one call without meaning anything; memory/trend.ts finds the exceptions.
// Numbers in general, dates, and times of day
// without seconds are data, and stay. Every repetition is bounded, so no text can make a pattern backtrack far.

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");

// Each of the next patterns describes what follows a number's first digit. Searching for one digit, and only then
// looking around it, is six times as fast as trying whole patterns everywhere.

const TIME_OR_ADDRESS = anyOf(
  /\d{3}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?Z?/,
  /\d?:\d\d:\d\d(?:[.,]\d{1,9})?/,
  /(?:\d{0,2}[hm] ?\d){0,2}\d{0,8}(?:\.\d{1,18})? ?(?:[mµun]?s|secs?|seconds?|tokens|毫?秒)(?![a-z])/,
  /(?<=1)[6-9]\d{8}(?:\d{3})?(?:\.\d{1,9})?\b/,
  /(?<=0)x[\da-f]{9,16}\b/,
);
const BEFORE_VALUE = /\\?"?[:= #]{1,2}\d/.source;
const LABELLED_TIME = `(?<=[a-z]${BEFORE_VALUE})(?<=(?:${TIME_LABELS})[a-z_]{0,8}${BEFORE_VALUE})[\\d.]{0,24}`;
/** A browser tool numbers a page's elements anew each time that it looks: `[12]<a>`, `ref=e12`, `uid=3_12`. */
const ELEMENT_NUMBER = anyOf(/(?<=(?<![\w\])])\[\d)\d{0,6}(?=\] ?[<a-z])/, /(?<=\b(?:ref|uid)=[a-z]?\d)[\d_]{0,12}/);

const NOISY_NUMBER = new RegExp(
  `\\d(?<![\\d.]\\d)(?:(?<!\\w\\d)(?:${TIME_OR_ADDRESS})|${LABELLED_TIME}|${ELEMENT_NUMBER})`,
  "gi",
);
const TEMPORARY_PATH =
  /\/(?:tmp|T|Temp)\/(?:tmp\.?\w{6,16}|pytest-of-\w{1,32}\/pytest-\d{1,9}|[\w.-]{1,40}-(?=[a-z]{0,31}[A-Z\d])[A-Za-z\d]{6,32}\b)/g;

/** Stands for any noise. */
const MASK = "\u0001";

/** Masks what is noise in any result: times, durations, token counts, addresses, element numbers, temporary paths. */
export function maskNoise(text: string): string {
  return text.replace(NOISY_NUMBER, MASK).replace(TEMPORARY_PATH, MASK);
}

const MAX_READINGS = 8;
const SECONDS_PER_UNIT: Readonly<Record<string, number>> = { h: 3600, m: 60, s: 1, 秒: 1, t: 0.01 };

/** The values that `maskNoise` hides at either end of a text, in seconds. A hundred tokens count as one, and other units as tiny. */
export function readingsIn(text: string): number[] {
  const found = edgesOf(text).match(NOISY_NUMBER) ?? [];
  found.splice(MAX_READINGS / 2, Math.max(0, found.length - MAX_READINGS));
  return found.map((reading) => Number((secondsIn(reading) || 0).toFixed(4)));
}

function secondsIn(reading: string): number {
  if (reading.includes("-")) return Date.parse(`${reading.slice(0, 10)}T${reading.slice(11, 19)}Z`) / 1000;
  if (reading.includes(":")) return reading.split(":").reduce((sum, part) => 60 * sum + Number.parseFloat(part), 0);
  if (/^\d{10}\b/.test(reading)) return Number(reading);
  let seconds = 0;
  for (const [, amount, unit = ""] of reading.matchAll(/([\d.]+) ?(m(?!s)|[hst秒]|)/g)) {
    seconds += Number(amount) * (SECONDS_PER_UNIT[unit] ?? 0.001);
  }
  return seconds;
}

const ID = new RegExp(
  anyOf(
    /(?:[a-z]{1,12}_)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
    /(?:[a-z]{1,12}_)?[\da-f]{8,64}\b/,
    // Letters and digits that change places twice or more, as in no name.
    /(?:[a-z]{2,8}_)?(?=(?:[a-z]{0,24}\d{1,24}[a-z]){2})[a-z\d]{12,64}\b/,
  ),
  "iy",
);
/** Nearly every id has one of these in its first word: a digit before a letter in a long word, or a UUID's dashes. */
const SIGN_OF_ID = /\d(?:[a-zA-Z](?:\w{6}|(?<=\w{5}))|-[\da-fA-F]{4}-)/g;
const WORD_START = /(?<=(\w{0,80}))/y;
const WORD_END = /\w*/y;
/**
 * Hosts put the id of a request at the start or the end of its result, so only a result with a label there is searched.
 */
const LABELLED_ID = new RegExp(`(${ID_LABELS}\\\\?"?[:= ]{1,2}\\\\?"?)[\\w-]{1,64}`, "gi");
const HAS_ID_LABEL = /id\\?"?[:= ]/i;

/** Masks ids, and counts them. An id is noise only between two results of the same call, or in a failure. */
export function maskIds(text: string): { text: string; count: number } {
  let masked = "";
  let count = 0;
  let done = 0;
  for (let sign = matchAt(SIGN_OF_ID, text, 0); sign; ) {
    const start = Math.max(done, sign.index - (matchAt(WORD_START, text, sign.index)?.[1]?.length ?? 0));
    const id = matchAt(ID, text, start)?.[0];
    if (id) {
      masked += text.slice(done, start) + MASK;
      done = start + id.length;
      count++;
    }
    const wordEnd = sign.index + (matchAt(WORD_END, text, sign.index)?.[0].length ?? 1);
    sign = matchAt(SIGN_OF_ID, text, Math.max(done, wordEnd));
  }
  masked += text.slice(done);
  if (!HAS_ID_LABEL.test(edgesOf(masked))) return { text: masked, count };
  const withoutLabelled = masked.replace(LABELLED_ID, `$1${MASK}`);
  return { text: withoutLabelled, count: withoutLabelled === masked ? count : count + 1 };
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

const METERS = new RegExp(`((?:${METER_LABELS})[^\\d\\n]{1,16})[\\d.,]{1,16}`, "gi");

/** Masks what the run has used up. Like an id, that is noise only between two results of the same call. */
export function maskMeters(text: string): string {
  return text.replace(METERS, `$1${MASK}`);
}

const NUMBER = /\d+(?:\.\d+)?/g;

export function maskNumbers(text: string): string {
  return text.replace(NUMBER, "0");
}

const WORD_WITH_DIGIT = /\b[a-z]{0,32}\d[\w.]*/gi;

export function maskWordsWithDigits(text: string): string {
  return text.replace(WORD_WITH_DIGIT, "0");
}

/** A number holds no more digits exactly, and the last ones are those that change. */
const MAX_DIGITS = 15;

export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((digits) => Number(digits.slice(-MAX_DIGITS)));
}
