// Claude Code gives a plugin a TextDecoder that knows only UTF-8, so the platform's own cannot be used.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import stripJsonComments from "strip-json-comments";

/**
 * The value in a settings file as editors and shells save it: UTF-8 or UTF-16, with comments and trailing commas.
 * Gives nothing for a blank file, and throws for a damaged one.
 */
export function parseSettingsFile(bytes: Uint8Array): unknown {
  const json = stripJsonComments(legacyHookDecode(bytes), { trailingCommas: true });
  if (/[\0\uFFFD]/.test(json)) throw new SyntaxError("its encoding is not known; save it as UTF-8");
  return json.trim() === "" ? undefined : JSON.parse(json);
}
