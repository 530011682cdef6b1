// Claude Code gives a plugin a TextDecoder that knows only UTF-8, so the platform's own cannot be used.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import stripJsonComments from "strip-json-comments";
import { describeCause } from "../faults.ts";

/**
 * The value in a settings file as editors and shells save it: UTF-8 or UTF-16, with comments and trailing commas.
 * Gives nothing for a blank file, and throws for a damaged one.
 */
export function parseSettingsFile(bytes: Uint8Array): unknown {
  const json = stripJsonComments(legacyHookDecode(bytes), { trailingCommas: true });
  if (/[\0\uFFFD]/.test(json)) throw new SyntaxError("its encoding is not known; save it as UTF-8");
  try {
    return json.trim() === "" ? undefined : JSON.parse(json);
  } catch (error) {
    // The parser's message quotes the file, line ends and control codes included.
    throw new SyntaxError(describeCause(error), { cause: error });
  }
}
