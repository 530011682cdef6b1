import { hashText } from "./hash.ts";
import { maskWordsWithDigits } from "./noise.ts";
import { FRAME_LINE, METER_LINE } from "./vocabulary.ts";

// A frame is what a host puts around every result: an exit code, or a line such as "You have used $0.42 of $1".

/** A first or last line with a number in it, which may turn out to be a frame. */
export interface EdgeLine {
  /** A hash of the line without its numbers. */
  shape: number;
  /** A hash of the line with them. */
  hash: number;
  /** Its first number. */
  count: number;
}

export interface Unframed {
  /** Empty when the tool said nothing, whatever its exit code. */
  body: string;
  edgeLines: EdgeLine[];
}

const MAX_FRAME_LINES = 5;
const MAX_FRAME_CHARS = 200;
const MAX_FIXED_FRAME_CHARS = 60;

/** Takes the frame off a result. `isLearned` says whether this run has shown lines of a shape to be a frame. */
export function removeFrame(text: string, isLearned: (shape: number) => boolean): Unframed {
  const edgeLines: EdgeLine[] = [];
  let start = 0;
  let end = text.length;

  function isFrame(lineStart: number, lineEnd: number): boolean {
    if (lineEnd - lineStart > MAX_FRAME_CHARS) return false;
    const line = text.slice(lineStart, lineEnd);
    if (line.length <= MAX_FIXED_FRAME_CHARS && FRAME_LINE.test(line)) return true;
    const [digits] = /\d{1,15}/.exec(line) ?? [];
    if (!digits) return false;
    const shape = hashText(maskWordsWithDigits(line));
    // A result of one line is the tool's own answer, unless the same line has been seen around other answers.
    const isAlone = lineStart === start && lineEnd === end;
    if (!isAlone) edgeLines.push({ shape, hash: hashText(line), count: Number(digits) });
    return isLearned(shape) || (!isAlone && METER_LINE.test(line));
  }

  while (end > 0 && "\r\n".includes(text.charAt(end - 1))) end--;
  for (let count = 0; count < MAX_FRAME_LINES && start < end; count++) {
    const newline = text.indexOf("\n", start);
    const lineEnd = newline < 0 ? end : Math.min(newline, end);
    if (!isFrame(start, lineEnd)) break;
    start = lineEnd + 1;
  }
  for (let count = 0; count < MAX_FRAME_LINES && start < end; count++) {
    const lineStart = Math.max(start, text.lastIndexOf("\n", end - 1) + 1);
    if (!isFrame(lineStart, end)) break;
    end = lineStart - 1;
  }
  return { body: start < end ? text.slice(start, end) : "", edgeLines };
}
