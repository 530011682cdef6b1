import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import stripJsonComments from "strip-json-comments";

/**
 * The value in a settings file as editors and shells save it: UTF-8 or UTF-16, with comments and trailing commas.
 * Gives nothing for a blank file, and throws for a damaged one.
 */
export function parseSettingsFile(bytes: Uint8Array): unknown {
  const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  const json = stripJsonComments(text, { trailingCommas: true });
  return json.trim() === "" ? undefined : JSON.parse(json);
}
