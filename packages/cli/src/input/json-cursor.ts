import { OverTheLimit } from "./input-error.ts";

/** Real transcripts nest about ten deep. */
const MAX_DEPTH = 1000;
/** An empty object takes 2 characters in a file and 60 bytes in memory. Real ones average over 100 characters. */
const MAX_CONTAINERS = 4_000_000;

export interface Cursor {
  /**
   * The next position in the piece. It is past the piece's end when the next piece starts with an escaped character.
   */
  at: number;
  line: number;
  startLine: number;
  depth: number;
  /** The objects and arrays so far in the top-level value. */
  containers: number;
  inString: boolean;
}

/** Moves through a piece of one line, to the end of a top-level value if it gets that far. */
export function advance(cursor: Cursor, piece: string): "end of value" | "end of piece" | "other text" {
  while (cursor.at < piece.length) {
    if (cursor.inString) {
      skipToQuote(cursor, piece);
      continue;
    }
    const char = piece.charAt(cursor.at++);
    if (char === "{" || char === "[") {
      openContainer(cursor);
    } else if (cursor.depth === 0) {
      // trim also drops the byte-order marks in the middle of files that were joined together.
      if (char.trim() !== "") return "other text";
    } else if (char === '"') cursor.inString = true;
    else if ((char === "}" || char === "]") && --cursor.depth === 0) return "end of value";
  }
  return "end of piece";
}

function openContainer(cursor: Cursor): void {
  if (cursor.depth === 0) {
    cursor.startLine = cursor.line;
    cursor.containers = 0;
  }
  if (++cursor.depth > MAX_DEPTH) {
    throw new OverTheLimit(cursor.line, `the JSON is nested over the limit of ${MAX_DEPTH} levels`);
  }
  if (++cursor.containers > MAX_CONTAINERS) {
    const limit = MAX_CONTAINERS.toLocaleString("en");
    throw new OverTheLimit(cursor.startLine, `a line or JSON value is over the limit of ${limit} objects and lists`);
  }
}

function skipToQuote(cursor: Cursor, piece: string): void {
  const quote = piece.indexOf('"', cursor.at);
  const end = quote === -1 ? piece.length : quote;
  let backslashes = 0;
  while (end - backslashes > cursor.at && piece[end - backslashes - 1] === "\\") backslashes++;
  const escaped = backslashes % 2 === 1;
  cursor.inString = escaped || quote === -1;
  cursor.at = escaped || quote !== -1 ? end + 1 : end;
}
