import { hashText, mix, SEED } from "./hash.ts";
import { idEnd, isWordCharacter, labelledEnd, temporaryPathEnd, timeEnd } from "./noise.ts";

export interface Scan {
  /** Of the whole text, without its noise. */
  hash: number;
  /** Of the ids that `hash` leaves out. */
  ids: number;
  lines: number[];
}

const NEWLINE = 10;
const SLASH = 47;
const BACKSLASH = 92;
const LETTER_N = 110;

/** The characters at which a line can end or noise can be found. All others are only hashed. */
const NEEDS_A_LOOK = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\n\d/\\]/.test(String.fromCharCode(code))));

/** Hashes a text and each of its lines, without noise, in one pass. This loop is most of the guard's running time. */
export function scan(text: string): Scan {
  const { length } = text;
  const lines: number[] = [];
  let ids = SEED;
  let line = SEED;
  let masked = 0;
  // Noise may begin before the digit that gives it away. The line is then hashed again from this checkpoint.
  let checkpoint = 0;
  let checkpointHash = SEED;

  let index = 0;
  while (index < length) {
    const code = text.charCodeAt(index);
    if (code > 127 || NEEDS_A_LOOK[code] === 0) {
      line = mix(line, code);
      index++;
      continue;
    }

    // An escaped line end counts too, since many tools return JSON.
    if (code === NEWLINE || (code === BACKSLASH && text.charCodeAt(index + 1) === LETTER_N)) {
      lines.push(code === NEWLINE ? line : ~line);
      index += code === NEWLINE ? 1 : 2;
      checkpoint = index;
      checkpointHash = line = SEED;
      continue;
    }

    let start = index;
    let end = index + 1;
    let noiseEnd = 0;
    if (code === SLASH) noiseEnd = temporaryPathEnd(text, start);
    else if (code !== BACKSLASH) {
      while (start > checkpoint && isWordCharacter(text.charCodeAt(start - 1))) start--;
      while (end < length && isWordCharacter(text.charCodeAt(end))) end++;
      noiseEnd = timeEnd(text, start, end);
      if (noiseEnd === 0) {
        noiseEnd = idEnd(text, start, end) || labelledEnd(text, start);
        ids = hashText(text, ids, start, noiseEnd);
      }
    }

    if (noiseEnd === 0) {
      line = hashText(text, line, index, end);
      index = end;
    } else {
      checkpointHash = line = mix(hashText(text, checkpointHash, checkpoint, start), 0);
      masked += noiseEnd - start;
      checkpoint = index = noiseEnd;
    }
  }
  lines.push(line);

  // A result that is nothing but a time or an id (a clock, a checksum) is the answer, not noise around one.
  if (masked > 0 && length - masked < 4) lines.push(hashText(text));
  return { hash: lines.reduce(mix, SEED), ids, lines };
}
