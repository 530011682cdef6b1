import { flatten, isObject, isPlainObject, read } from "./flatten.ts";

export interface Opened {
  text: string;
  /** The envelope carried an error flag. */
  isError: boolean;
}

/** More of a structured result than this is only hashed. */
const MAX_RESULT_CHARS = 100_000;
/** Some hosts pass an envelope on as JSON text. */
const ENVELOPE_AS_TEXT =
  /^\s{0,9}(?:\{\s{0,9}"(?:content|structuredContent|isError|is_error)"|\[\s{0,9}\{\s{0,9}"(?:type|text)")/;
const MAX_NESTED_ENVELOPES = 3;

/** A result as text. It reads the same as a string, as text parts, and in an MCP envelope. */
export function openEnvelope(output: unknown, ignoredFields: readonly string[] = []): Opened {
  let value = output;
  let isError = false;
  for (let depth = 0; depth < MAX_NESTED_ENVELOPES; depth++) {
    const parsed = typeof value === "string" && ENVELOPE_AS_TEXT.test(value) ? parseOrKeep(value) : value;
    const flag = isPlainObject(parsed) ? (read(parsed, "isError") ?? read(parsed, "is_error")) : undefined;
    const inside = isPlainObject(parsed) ? contentOf(parsed, flag !== undefined) : textOfParts(parsed);
    isError ||= flag === true;
    if (inside === undefined) break;
    value = inside;
  }
  if (ignoredFields.length > 0) value = without(ignoredFields, typeof value === "string" ? parseOrKeep(value) : value);
  if (typeof value === "string") return { text: value, isError };
  return { text: value === null ? "" : flatten(value, MAX_RESULT_CHARS), isError };
}

function contentOf(envelope: Record<string, unknown>, hasFlag: boolean): unknown {
  const content = read(envelope, "content");
  const text = hasFlag && typeof content === "string" ? content : textOfParts(content);
  if (text === undefined && !(hasFlag && Array.isArray(content) && content.length === 0)) return undefined;
  const structured = read(envelope, "structuredContent");
  if (!text || structured == null) return text || (structured ?? "");
  // The text is often the same data again, but may be a fixed line while only the data moves.
  return /^\s{0,9}[[{]/.test(text) ? text : `${text}\n${flatten(structured, MAX_RESULT_CHARS)}`;
}

const PART_TYPES: readonly unknown[] = ["text", "image", "audio", "resource", "resource_link", "file", "media"];

function textOfParts(parts: unknown): string | undefined {
  const isPart = (part: unknown): part is Record<string, unknown> =>
    isObject(part) && PART_TYPES.includes(read(part, "type"));
  if (!Array.isArray(parts) || parts.length === 0 || !parts.every(isPart)) return undefined;
  return parts
    .map((part) => (part.type === "text" && typeof part.text === "string" ? part.text : flatten(part)))
    .join("\n");
}

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Deeper fields than this stay, which also ends a walk through a value that holds itself. */
const MAX_FIELD_DEPTH = 6;

function without(fields: readonly string[], value: unknown, depth = 0): unknown {
  if (depth === MAX_FIELD_DEPTH) return value;
  if (Array.isArray(value)) return value.map((item) => without(fields, item, depth + 1));
  if (!isPlainObject(value)) return value;
  const kept = Object.keys(value).filter((key) => !fields.includes(key));
  return Object.fromEntries(kept.map((key) => [key, without(fields, read(value, key), depth + 1)]));
}
