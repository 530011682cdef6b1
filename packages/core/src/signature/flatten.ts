import isPlainObj from "is-plain-obj";
import { hashBytes, hashText, mix, SEED } from "./hash.ts";

/** Stops a value whose getters invent children for ever, or a sparse list of billions. */
const MAX_PARTS = 5_000_000;
const MAX_DEPTH = 200_000;
/** Data seldom nests deeper than this, so only deeper objects are checked for leading back to one already read. */
const USUAL_DEPTH = 4;

const UNREADABLE = Symbol("unreadable");

/** A list or an object that is being read. */
interface Container {
  source: Record<string, unknown> | unknown[];
  /** Absent for a list. */
  keys: string[] | undefined;
  next: number;
  isEmpty: boolean;
}

/**
 * Any value as text: JSON with sorted keys, extended so that what JSON would merge or refuse (Map, Set, Date, bytes,
 * errors, BigInt, cycles, any depth) stays distinct. Stable-JSON libraries recurse, and merge those values.
 * Whatever comes after `maxChars` is hashed instead of written, so a huge value takes no more memory.
 */
export function flatten(root: unknown, maxChars: number = Number.POSITIVE_INFINITY): string {
  const writer = new Writer(maxChars);
  const open: Container[] = [];
  const visited = new Map<object, number>();

  function visit(value: unknown): void {
    if (!isObject(value)) {
      writer.primitive(value);
      return;
    }
    if (open.length >= USUAL_DEPTH) {
      if (visited.has(value)) {
        writer.text(`<same as ${visited.get(value)}>`);
        return;
      }
      visited.set(value, visited.size);
    }
    const container = begin(value, writer);
    if (container) open.push(container);
  }

  visit(root);
  for (let parts = 0; open.length > 0; parts++) {
    if (parts > MAX_PARTS || open.length > MAX_DEPTH) throw new RangeError("a value is too large, or never ends");
    const container = open[open.length - 1] as Container;
    const { source, keys } = container;
    if (container.next === (keys ?? (source as unknown[])).length) {
      writer.text(keys ? "}" : "]");
      open.pop();
      continue;
    }
    const index = container.next++;
    const key = keys?.[index];
    const value = key === undefined ? (source as unknown[])[index] : read(source as Record<string, unknown>, key);
    if (key !== undefined && value === undefined) continue;
    if (!container.isEmpty) writer.text(",");
    container.isEmpty = false;
    if (key !== undefined) {
      writer.primitive(key);
      writer.text(":");
    }
    visit(value);
  }
  return writer.finish();
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Also one with no prototype, or from another realm. */
export const isPlainObject: (value: unknown) => value is Record<string, unknown> = isPlainObj;

/** A property, even if its getter throws. */
export function read(object: Record<string, unknown>, key: string): unknown {
  try {
    return object[key];
  } catch {
    return UNREADABLE;
  }
}

/** Writes the start of a value, and returns it as a container if it has parts still to be written. */
function begin(value: Record<string, unknown>, writer: Writer): Container | undefined {
  const list = (label: string, source: unknown[]): Container => {
    writer.text(`${label}[`);
    return { source, keys: undefined, next: 0, isEmpty: true };
  };
  if (Array.isArray(value)) return list("", value);
  if (!isPlainObject(value)) {
    const other: object = value;
    if (other instanceof Map) return list("Map", [...other]);
    if (other instanceof Set) return list("Set", [...other]);
    const whole = wholeText(other);
    if (whole !== undefined) {
      writer.text(whole);
      return undefined;
    }
    if ("toJSON" in other && typeof other.toJSON === "function") return list("toJSON", [other.toJSON(), { ...other }]);
    // An error or a pattern keeps its content out of its keys.
    if (typeof other.toString === "function") writer.text(String(other).replace("[object Object]", ""));
  }
  writer.text("{");
  return { source: value, keys: writer.sorted(Object.keys(value)), next: 0, isEmpty: true };
}

/** The "n" keeps these numbers from being masked as times. */
function wholeText(value: object): string | undefined {
  const bytes = (data: Uint8Array): string => `<${data.length} bytes, ${hashBytes(data) >>> 0}n>`;
  if (value instanceof Date) return `Date(${value.getTime()}n)`;
  if (value instanceof ArrayBuffer) return bytes(new Uint8Array(value));
  if (!ArrayBuffer.isView(value)) return undefined;
  return value.constructor.name + bytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
}

/** Collects text up to a limit, and a hash of the rest. */
class Writer {
  readonly #maxChars: number;
  #text = "";
  #rest: number | undefined;
  #lastKeys: string[] = [];
  #lastSorted: string[] = [];

  constructor(maxChars: number) {
    this.#maxChars = maxChars;
  }

  text(text: string): void {
    if (this.#rest !== undefined) this.#rest = hashText(text, this.#rest);
    else this.#text += text;
    if (this.#rest === undefined && this.#text.length > this.#maxChars) this.#rest = SEED;
  }

  primitive(value: unknown): void {
    if (typeof value === "string") this.text(this.#rest === undefined ? JSON.stringify(value) : value);
    else if (this.#rest !== undefined && Number.isInteger(value) && value === ((value as number) | 0)) {
      this.#rest = mix(this.#rest, value);
    } else if (value === UNREADABLE) this.text("<unreadable>");
    else this.text(typeof value === "bigint" ? `${value}n` : String(value));
  }

  /** The rows of a large result all have the same keys, which then need sorting only once. */
  sorted(keys: string[]): string[] {
    const last = this.#lastKeys;
    if (keys.length !== last.length || keys.some((key, index) => key !== last[index])) {
      this.#lastKeys = keys;
      this.#lastSorted = keys.toSorted();
    }
    return this.#lastSorted;
  }

  finish(): string {
    return this.#rest === undefined ? this.#text : `${this.#text}<and more, ${this.#rest >>> 0}n>`;
  }
}
