import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import isPlainObject from "is-plain-obj";

/** 128 bits of SHA-256: a billion different calls in one run share a fingerprint less than once in 10^20 runs. */
const FINGERPRINT_BYTES = 16;

/** Far beyond what a model writes. They also end the walk through a value that holds itself or shares its parts. */
const MAX_DEPTH = 100;
const MAX_VALUES = 250_000;

/**
 * Stands for a call in the ledger, which therefore holds no arguments. Unlike a signature it forgives nothing but the
 * order of keys and the `ignored` arguments. Throws for arguments that are too large to compare. `onHidden` is called
 * for a part that may hold more than it shows, so that different calls could share the fingerprint.
 */
export function fingerprintOf(
  tool: string,
  input: unknown,
  ignored: readonly string[] | undefined,
  onHidden: () => void,
): string {
  let values = 0;

  /**
   * A value as JSON in which each container is a list that starts with its kind. Stable-JSON libraries write every Map
   * as `{}` and NaN as `null`, which would make different calls look the same.
   */
  function tagged(value: unknown, depth: number): unknown {
    if (depth > MAX_DEPTH) throw new RangeError(`its arguments are nested more than ${MAX_DEPTH} deep`);
    if (++values > MAX_VALUES) throw new RangeError(`its arguments hold more than ${MAX_VALUES} values`);
    const inner = (part: unknown): unknown => tagged(part, depth + 1);

    if (value == null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" || typeof value === "bigint") return [typeof value, String(value)];
    if (Array.isArray(value)) return ["list", Array.from(value, inner)];
    if (isPlainObject(value)) {
      const names = Object.keys(value).filter((name) => value[name] !== undefined);
      return ["object", names.sort().map((name) => [name, inner(value[name])])];
    }
    if (value instanceof Map) return ["map", inner([...value])];
    if (value instanceof Set) return ["set", inner([...value])];
    if (value instanceof Uint8Array) return ["bytes", bytesToHex(sha256(value))];
    // A date, a URL or a decimal is then the same call live and in saved messages.
    const { toJSON } = value as { toJSON?: unknown };
    if (typeof toJSON === "function") return inner(toJSON.call(value));
    onHidden();
    return ["other", String(value), inner(Object.fromEntries(Object.entries(value)))];
  }

  const kept =
    ignored && isPlainObject(input)
      ? Object.fromEntries(Object.entries(input).filter(([name]) => !ignored.includes(name)))
      : input;
  const digest = sha256(utf8ToBytes(JSON.stringify([tool, tagged(kept ?? {}, 0)])));
  return btoa(String.fromCharCode(...digest.subarray(0, FINGERPRINT_BYTES))).replaceAll("=", "");
}
