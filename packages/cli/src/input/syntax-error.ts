import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "./input-error.ts";

/** Enough of a broken value to hold its first messages. */
const READABLE_CHARS = 1_000_000;

/** Says where and why `text`, which starts on `firstLine`, is not JSON. `JSON.parse` often gives no position. */
export function syntaxError(text: string, firstLine: number): InputError {
  let found = new InputError(firstLine, "invalid JSON");
  try {
    visit(
      text,
      {
        onError(code, offset, _length, line) {
          const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
          const start = line > 0 ? ` in the value that starts on line ${firstLine}` : "";
          const readable = parse(text.slice(0, Math.min(offset, READABLE_CHARS)));
          found = new InputError(firstLine + line, `invalid JSON (${cause.toLowerCase()})${start}`, readable);
          // The parser would go on past the error, where the limit on nesting no longer holds.
          throw found;
        },
      },
      { disallowComments: true },
    );
  } catch {}
  return found;
}
