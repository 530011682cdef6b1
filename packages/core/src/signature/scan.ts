import { type Codes, codesOf, isDigit, isWordCharacter } from "./codes.ts";
import { hashCodes, mix, SEED } from "./hash.ts";
import { idEnd, labelledEnd, temporaryPathEnd, timeEnd } from "./noise.ts";

export interface Scan {
  /** Of the whole text, without its noise. */
  hash: number;
  /** Of the ids that `hash` leaves out. */
  ids: number;
  /** A hash of each line. Past `MAX_LINES`, one more stands for the rest. */
  lines: number[];
}

/** About as many as the guard remembers. */
const MAX_LINES = 1500;

const NEWLINE = 10;
const SLASH = 47;
const BACKSLASH = 92;
const LETTER_N = 110;
/** Stands for any noise. */
const MASK = -1;

/** The characters at which a line can end or noise can be found. */
const NEEDS_A_LOOK = new Uint8Array(0x10000);
for (const code of codesOf("\n/\\0123456789")) NEEDS_A_LOOK[code] = 1;

/** Hashes a text and each of its lines, without noise. This is most of the guard's running time. */
export function scan(text: string): Scan {
  const codes = codesOf(text);
  const { length } = codes;
  const lines: number[] = [];
  let hash = SEED;
  let ids = SEED;
  let masked = 0;
  // The hash of the present line, which takes in the text before `hashed`.
  let line = SEED;
  let hashed = 0;

  for (let index = nextLook(codes, 0); index < length; index = nextLook(codes, index)) {
    const code = codes[index];
    let start = index++;
    // An escaped line end counts too, since many tools return JSON.
    if (code === NEWLINE || (code === BACKSLASH && codes[index] === LETTER_N)) {
      line = hashCodes(codes, line, hashed, start);
      if (lines.length < MAX_LINES) lines.push(line);
      hash = mix(hash, line ^ code);
      line = SEED;
      hashed = code === NEWLINE ? index : ++index;
      continue;
    }

    let noiseEnd = code === SLASH ? temporaryPathEnd(text, codes, start) : 0;
    if (isDigit(code)) {
      while (start > hashed && isWordCharacter(codes[start - 1])) start--;
      while (index < length && isWordCharacter(codes[index])) index++;
      noiseEnd = timeEnd(text, codes, start, index);
      if (noiseEnd === 0) {
        noiseEnd = idEnd(text, start, index) || labelledEnd(text, codes, start);
        if (noiseEnd > 0) ids = hashCodes(codes, ids, start, noiseEnd);
      }
    }
    if (noiseEnd > 0) {
      line = mix(hashCodes(codes, line, hashed, start), MASK);
      masked += noiseEnd - start;
      hashed = index = noiseEnd;
    }
  }

  // A result that is nothing but a time or an id (a clock, a checksum) is the answer, not noise around one.
  line = masked > 0 && length - masked < 4 ? hashCodes(codes) : hashCodes(codes, line, hashed);
  hash = mix(hash, line);
  lines.push(lines.length < MAX_LINES ? line : hash);
  return { hash, ids, lines };
}

function nextLook(codes: Codes, from: number): number {
  const { length } = codes;
  let index = from;
  while (index < length && NEEDS_A_LOOK[codes[index] as number] === 0) index++;
  return index;
}
