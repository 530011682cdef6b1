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

/** The characters at which a line can end or noise can be found. All others are only hashed. */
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
  let line = SEED;
  // Noise may begin before the digit that gives it away. The line is then hashed again from this checkpoint.
  let checkpoint = 0;
  let checkpointHash = SEED;

  for (let index = 0; ; ) {
    line = hashPlain(codes, line, index);
    index = plainEnd;
    if (index >= length) break;
    const at = index++;
    const code = codes[at];
    // An escaped line end counts too, since many tools return JSON.
    if (code === NEWLINE || (code === BACKSLASH && codes[index] === LETTER_N)) {
      if (lines.length < MAX_LINES) lines.push(line);
      hash = mix(hash, line ^ code);
      checkpointHash = line = SEED;
      checkpoint = code === NEWLINE ? index : ++index;
      continue;
    }

    let start = at;
    let noiseEnd = code === SLASH ? temporaryPathEnd(text, codes, start) : 0;
    if (isDigit(code)) {
      while (start > checkpoint && isWordCharacter(codes[start - 1])) start--;
      while (index < length && isWordCharacter(codes[index])) index++;
      noiseEnd = timeEnd(text, codes, start, index);
      if (noiseEnd === 0) {
        noiseEnd = idEnd(text, start, index) || labelledEnd(text, codes, start);
        if (noiseEnd > 0) ids = hashCodes(codes, ids, start, noiseEnd);
      }
    }
    if (noiseEnd > 0) {
      checkpointHash = line = mix(hashCodes(codes, checkpointHash, checkpoint, start), MASK);
      masked += noiseEnd - start;
      checkpoint = index = noiseEnd;
    } else line = hashCodes(codes, line, at, index);
  }

  // A result that is nothing but a time or an id (a clock, a checksum) is the answer, not noise around one.
  if (masked > 0 && length - masked < 4) line = hashCodes(codes);
  hash = mix(hash, line);
  lines.push(lines.length < MAX_LINES ? line : hash);
  return { hash, ids, lines };
}

/** The second result of `hashPlain`. */
let plainEnd = 0;

/** Hashes up to the next character that needs a look. V8 compiles this loop better apart from `scan`. */
function hashPlain(codes: Codes, seed: number, from: number): number {
  const { length } = codes;
  let hash = seed | 0;
  let index = from;
  for (; index < length; index++) {
    const code = codes[index] as number;
    if (NEEDS_A_LOOK[code] !== 0) break;
    hash = mix(hash, code);
  }
  plainEnd = index;
  return hash;
}
