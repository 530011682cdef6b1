import { hashCodes } from "./hash.ts";

/** Stops a value whose getters invent children for ever. */
const MAX_OBJECTS = 1_000_000;
/** Stops a sparse list of billions. */
const MAX_ITEMS = 5_000_000;

/** Text that goes into the result as it is, unlike a string value, which is quoted. */
class Literal {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

const COMMA = new Literal(",");
const END_LIST = new Literal("]");
const END_OBJECT = new Literal("}");
const UNREADABLE = new Literal("<unreadable>");

/**
 * Any value as text: JSON with sorted keys, extended so that what JSON would merge or refuse (Map, Set, Date, bytes,
 * errors, BigInt, cycles, any depth) stays distinct. Stable-JSON libraries recurse, and merge those values.
 */
export function flatten(root: unknown): string {
  if (!isObject(root)) return primitive(root);
  const shared = new Map<object, number>();
  const pending: unknown[] = [root];
  let text = "";
  while (pending.length > 0) {
    if (shared.size > MAX_OBJECTS) throw new RangeError(`a value has more than ${MAX_OBJECTS} objects`);
    const value = pending.pop();
    if (!isObject(value)) text += primitive(value);
    else if (value instanceof Literal) text += value.text;
    else if (shared.has(value)) text += `<same as ${shared.get(value)}>`;
    else {
      shared.set(value, shared.size);
      text += open(value, pending);
    }
  }
  return text;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A property, even if its getter throws. */
export function read(object: Record<string, unknown>, key: string): unknown {
  try {
    return object[key];
  } catch {
    return UNREADABLE;
  }
}

function primitive(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "bigint" ? `${value}n` : String(value);
}

/** Returns the text that opens a value, and queues its contents. */
function open(value: Record<string, unknown>, pending: unknown[]): string {
  if (Array.isArray(value)) return openList("", value, pending);
  if (value instanceof Map) return openList("Map", [...value], pending);
  if (value instanceof Set) return openList("Set", [...value], pending);
  // The "n" keeps these numbers from being masked as times.
  if (value instanceof Date) return `Date(${value.getTime()}n)`;
  if (value instanceof ArrayBuffer) return bytes(new Uint8Array(value));
  if (ArrayBuffer.isView(value)) {
    return value.constructor.name + bytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  }

  const keys = Object.keys(value).sort();
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain && typeof value.toJSON === "function")
    return openList("toJSON", [value.toJSON(), { ...value }], pending);
  // An error or a pattern keeps its content out of its keys.
  const label = isPlain || typeof value.toString !== "function" ? "" : String(value).replace("[object Object]", "");
  pending.push(END_OBJECT);
  let last = true;
  for (const key of keys.reverse()) {
    const item = read(value, key);
    if (item === undefined) continue;
    if (!last) pending.push(COMMA);
    pending.push(item, new Literal(`${JSON.stringify(key)}:`));
    last = false;
  }
  return `${label}{`;
}

function openList(label: string, items: unknown[], pending: unknown[]): string {
  if (items.length > MAX_ITEMS) throw new RangeError(`a list has more than ${MAX_ITEMS} items`);
  pending.push(END_LIST);
  for (let index = items.length - 1; index >= 0; index--) {
    pending.push(items[index]);
    if (index > 0) pending.push(COMMA);
  }
  return `${label}[`;
}

function bytes(data: Uint8Array): string {
  return `<${data.length} bytes, ${hashCodes(data) >>> 0}n>`;
}
