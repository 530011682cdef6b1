import { InputError, OverTheLimit } from "./input-error.ts";
import { advance, type Cursor } from "./json-cursor.ts";
import { syntaxError } from "./syntax-error.ts";

/** The longest real line we have seen has 1.5 million characters; this leaves room for many embedded images. */
const MAX_VALUE_CHARS = 128_000_000;

export interface JsonValue {
  value: unknown;
  /** Where the value starts, counting from 1. */
  line: number;
}

/** A line that is not JSON, between values that each have a line of their own. */
export class DamagedLine extends InputError {}

/** The input ends inside a value that is all on its last line. */
export class HalfWrittenLine extends DamagedLine {}

/**
 * Yields the objects and arrays at the top level of a text, however they are spaced: one document, JSON Lines, or
 * several indented documents. It only finds where each ends, and checks the limits before anything is parsed. It yields
 * a damaged line and goes on, but throws for a damaged value of several lines, since that has no sure end.
 */
export async function* readJsonValues(chunks: AsyncIterable<string>): AsyncGenerator<JsonValue | DamagedLine> {
  const reader = new ValueReader();
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf("\n", start) + 1 || chunk.length;
      for (const found of reader.read(chunk.slice(start, end))) yield found;
      start = end;
    }
  }
  yield* reader.finish();
}

class ValueReader {
  readonly #cursor: Cursor = { at: 0, line: 1, startLine: 1, depth: 0, containers: 0, inString: false };
  /** The text so far of the value that is open. */
  #open = "";
  /** The open value has had only one line that is not blank. */
  #isOneLine = true;
  #hasSeenWholeLine = false;
  #skipsLine = false;

  /** `piece` is a line, or the part of one that lies in a chunk. */
  *read(piece: string): Generator<JsonValue | DamagedLine> {
    const cursor = this.#cursor;
    if (cursor.depth > 0 && this.#isOneLine && cursor.line > cursor.startLine && piece.trim() !== "") {
      if (this.#wasCutShort(piece)) yield this.#dropOpenValue();
      else this.#isOneLine = false;
    }

    for (let start = 0; start < piece.length && !this.#skipsLine; start = cursor.at) {
      const reached = advance(cursor, piece);
      this.#open += piece.slice(start, cursor.at);
      if (this.#open.length > MAX_VALUE_CHARS) {
        const limit = MAX_VALUE_CHARS.toLocaleString("en");
        throw new OverTheLimit(cursor.startLine, `a line or JSON value is over the limit of ${limit} characters`);
      }
      if (reached === "end of value") yield this.#parse();
      if (reached === "other text") {
        this.#skipsLine = true;
        yield new DamagedLine(cursor.line, "expected a JSON object or array");
      }
      if (cursor.depth === 0) [this.#open, this.#isOneLine] = ["", true];
    }

    cursor.at = Math.max(cursor.at - piece.length, 0);
    if (!piece.endsWith("\n")) return;
    cursor.line++;
    this.#skipsLine = false;
  }

  *finish(): Generator<DamagedLine> {
    if (this.#cursor.depth === 0) return;
    const error = syntaxError(this.#open.trim(), this.#cursor.startLine);
    if (!this.#isOneLine) throw error;
    yield new HalfWrittenLine(error.line, "the last line is incomplete", error.readable);
  }

  /** Whether the open value's one line was meant to hold all of it, now that `next` starts another line. */
  #wasCutShort(next: string): boolean {
    if (this.#cursor.inString) return true;
    const line = this.#open.trim();
    const expectsValue = /[[,:]/.test(line.slice(-1));
    return next.startsWith("{") && line !== "[" && (this.#hasSeenWholeLine || !expectsValue);
  }

  #dropOpenValue(): DamagedLine {
    const { line, message, readable } = syntaxError(this.#open.trim(), this.#cursor.startLine);
    Object.assign(this.#cursor, { at: 0, depth: 0, inString: false });
    this.#open = "";
    return new DamagedLine(line, message, readable);
  }

  #parse(): JsonValue | DamagedLine {
    const text = this.#open.trimStart();
    const line = this.#cursor.startLine;
    try {
      const value: unknown = parseJson(text);
      this.#hasSeenWholeLine ||= this.#isOneLine;
      return { value, line };
    } catch {
      if (!this.#isOneLine) throw syntaxError(text, line);
      const { message, readable } = syntaxError(text, line);
      this.#skipsLine = true;
      return new DamagedLine(line, message, readable);
    }
  }
}

/** Python writes `NaN` and `Infinity`, which JSON does not have. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(
      text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g, (_, quoted?: string) => quoted ?? "null"),
    );
  }
}
