import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it, vi } from "vitest";
import { call, ladder, parallel, step, times } from "./story.ts";

function circular(value) {
  const node = { value };
  return Object.assign(node, { self: node });
}

function nested(value, depth, wrap) {
  let node = value;
  for (let level = 0; level < depth; level++) node = wrap(node);
  return node;
}

class Amount {
  #cents;
  constructor(cents) {
    this.#cents = cents;
  }
  toJSON() {
    return this.#cents;
  }
}

const image = (index) => `${"iVBORw0K".repeat(9000)}${"ABCD"[index]}${"GgoAAAAN".repeat(9000)}`;

it.each(
  Object.entries({
    "a circular value": circular,
    "a value 100,000 deep": (index) => nested(index, 100_000, (child) => ({ child })),
    "a value that shares its parts 2^60 ways": (index) => nested(index, 60, (child) => [child, child]),
    "a very wide value": (index) => Object.fromEntries(times(50_000, (key) => [[`k${key}`, key === 777 ? index : 0]])),
    "a BigInt": (index) => 10n ** 30n + BigInt(index),
    "a Map": (index) => new Map([["key", index]]),
    "a Set": (index) => new Set([index]),
    "a Date": (index) => ({ due: new Date(1767225600000 + index) }),
    "a typed array": (index) => Float64Array.of(1, index),
    "an ArrayBuffer": (index) => Uint8Array.of(index).buffer,
    "a URL": (index) => new URL(`https://example.com/${index}`),
    "a pattern": (index) => new RegExp(`a{${index}}`),
    "private fields": (index) => new Amount(index),
    "a throwing getter": (index) => ({
      index,
      get broken() {
        throw new Error("no");
      },
    }),
    "a __proto__ key": (index) => JSON.parse(`{"__proto__": {"polluted": ${index}}}`),
    "no prototype": (index) => Object.assign(Object.create(null), { index }),
    "lone surrogates": (index) => `a${String.fromCharCode(0xd800 + index)}`,
    "values that JSON merges": (index) => [[Number.NaN, Number.POSITIVE_INFINITY, null, undefined][index]],
    "a screenshot": (index) => [{ type: "image", data: image(index) }],
  }),
)("tells equal from different in %s, as input and as output", (_, make) => {
  const asOutput = (value) => step("look", {}, value);
  const asInput = (value) => step("put", { value }, null);
  for (const asStep of [asOutput, asInput]) {
    expect(ladder(times(3, () => asStep(make(0))))).toEqual(["remind 3"]);
    expect(ladder(times(4, (index) => asStep(make(index))))).toEqual([]);
  }
  expect({}.polluted).toBeUndefined();
});

it("judges 1,000 calls in a step", () => {
  const batch = parallel(times(1000, (index) => call("get", { index }, `row ${index}`)));
  expect(ladder(times(12, () => batch))).toEqual(["remind 3", "remind 5", "remind 8", "stop 10"]);
});

it.each([
  [
    "a value that never ends",
    function endless() {
      return {
        get next() {
          return endless();
        },
      };
    },
  ],
  [
    "a revoked proxy",
    () => {
      const { proxy, revoke } = Proxy.revocable({}, {});
      revoke();
      return proxy;
    },
  ],
])("reports %s once, and takes it for no evidence", { timeout: 60_000 }, (_, make) => {
  const onError = vi.fn();
  expect(ladder([step("look", {}, make()), ...times(3, () => step("look", {}, "a"))], { onError })).toEqual([
    "remind 4",
  ]);
  expect(onError).toHaveBeenCalledOnce();
});

// A pattern that backtracks, or work that grows with the square of the size, would take hours here.
it("gets through huge and backtracking text within 512 MB", { timeout: 240_000 }, async () => {
  const args = ["--max-old-space-size=512", new URL("huge-input.ts", import.meta.url).pathname];
  expect((await promisify(execFile)(process.execPath, args, { timeout: 230_000 })).stdout).toBe("done\n");
});
