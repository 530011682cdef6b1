import stripAnsi from "strip-ansi";
import { MASK } from "./mask.ts";
import { isSecretField } from "./secret-names.ts";
import { maskSecrets } from "./secrets.ts";

/** Format characters can hide or reorder text; a lone surrogate breaks some encoders. */
const INVISIBLE = /[\p{Cf}\p{Cs}]/gu;
const SPACING = /[\s\p{Cc}]+/gu;
const SPACING_IN_A_LINE = /(?![\n ])[\s\p{Cc}]/gu;
/** A line keeps its indent until it is masked, since that shows where a YAML block ends. */
const SPACES_AFTER_A_WORD = /(?<=\S) {2,}/g;

/** Text from a model, a tool or a user, made safe to show: one line, no control codes, obvious secrets masked. */
export function plainText(text: string): string {
  const visible = stripAnsi(text).replace(INVISIBLE, "").replace(SPACING_IN_A_LINE, " ");
  return maskSecrets(visible.replace(SPACES_AFTER_A_WORD, " ")).replace(SPACING, " ").trim();
}

const EXCERPT_CHARS = 160;
/** Secrets are masked before the cut, with this much to spare, so that the cut cannot expose half of one. */
const MARGIN_CHARS = 400;
/** A URL that ends before the @ that would show it to hold a password. */
const UNFINISHED_LOGIN = /(:\/\/[^\s/:]{0,128}:)[^\s]{1,256}$/;

/** The start of `plainText(text)`, in at most `limit` characters. The work does not grow with the text. */
export function excerpt(text: string, limit: number = EXCERPT_CHARS): string {
  const isWhole = text.length <= limit + MARGIN_CHARS;
  const line = plainText(isWhole ? text : text.slice(0, limit + MARGIN_CHARS).replace(UNFINISHED_LOGIN, "$1"));
  return isWhole && line.length <= limit ? line : withEllipsis(line, limit);
}

function withEllipsis(line: string, limit: number): string {
  // Joining makes a copy, where a slice would keep the whole original alive.
  return [line.slice(0, limit - 1).replace(INVISIBLE, ""), "…"].join("");
}

/**
 * An excerpt of any value: a string as it is, and anything else much as JSON would write it. Each field is masked by
 * its name and its text before it is written, and no more of the value is read than can be shown. Never throws.
 */
export function excerptOfValue(value: unknown, limit: number = EXCERPT_CHARS): string {
  if (typeof value === "string") return excerpt(value, limit);
  let line = "";
  try {
    for (const piece of piecesOf(value, limit, 0)) {
      line += piece;
      if (line.length > limit) return withEllipsis(line, limit);
    }
    return line;
  } catch {
    // A getter, a proxy or a `toJSON` threw.
    return withEllipsis(line, limit);
  }
}

/** Deeper values, and so also circular ones, are left out. */
const MAX_DEPTH = 8;

function* piecesOf(value: unknown, limit: number, depth: number): Generator<string> {
  if (typeof value === "string") yield JSON.stringify(excerpt(value, limit));
  else if (typeof value !== "object" || value === null) yield excerpt(String(value), limit);
  else if (depth >= MAX_DEPTH) yield "…";
  else if (value instanceof Error) yield excerpt(String(value), limit);
  else if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) yield `<${value.byteLength} bytes>`;
  else if (Array.isArray(value) || value instanceof Set) yield* piecesOfList(value, limit, depth + 1);
  else if ("toJSON" in value && typeof value.toJSON === "function") yield* piecesOf(value.toJSON(), limit, depth + 1);
  else yield* piecesOfObject(value, limit, depth + 1);
}

function* piecesOfList(list: Iterable<unknown>, limit: number, depth: number): Generator<string> {
  const isPair = Array.isArray(list) && list.length === 2 && depth > 1;
  // The words of a command give each other their meaning: ["mysql", "-psecret"], ["--token", "secret"].
  const [program] = list;
  let previous: unknown;
  let separator = "";
  yield "[";
  for (const item of list) {
    yield separator;
    const isSecret = (isPair && isSecretField(previous, item)) || isSecretArgument(program, previous, item);
    yield* piecesOf(isSecret ? MASK : item, limit, depth);
    previous = item;
    separator = ",";
  }
  yield "]";
}

function isSecretArgument(program: unknown, previous: unknown, item: unknown): boolean {
  if (typeof program !== "string" || typeof previous !== "string" || typeof item !== "string") return false;
  if (!previous.startsWith("-") && !item.startsWith("-")) return false;
  const word = plainText(item.slice(0, EXCERPT_CHARS));
  const flag = previous.startsWith("-") ? previous.slice(0, EXCERPT_CHARS) : "";
  return !plainText(`${program.slice(0, EXCERPT_CHARS)} ${flag} ${word}`).endsWith(word);
}

function* piecesOfObject(object: object, limit: number, depth: number): Generator<string> {
  const record = object as Record<string, unknown>;
  let separator = "";
  yield "{";
  for (const key of object instanceof Map ? object.keys() : Object.keys(object).sort()) {
    const item = object instanceof Map ? object.get(key) : record[key];
    if (item === undefined) continue;
    yield `${separator}${JSON.stringify(excerpt(String(key), limit))}:`;
    yield* piecesOf(isSecretField(key, item, object) ? MASK : item, limit, depth);
    separator = ",";
  }
  yield "}";
}
