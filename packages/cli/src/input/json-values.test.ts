import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readJsonValues } from "./json-values.ts";

const read = (chunks) => Array.fromAsync(readJsonValues(chunks));

it("finds the same values however the text is spaced and chunked", async () => {
  const tricky = fc.string({ unit: fc.constantFrom("\\", '"', "{", "]", "\n", "a") });
  const values = fc.array(fc.array(fc.oneof(tricky, fc.jsonValue())));
  await fc.assert(
    fc.asyncProperty(values, fc.nat(2), fc.integer({ min: 1, max: 9 }), async (saved, indent, size) => {
      const texts = saved.map((value) => JSON.stringify(value, null, indent));
      const found = await read(texts.join("\n").match(new RegExp(`[^]{1,${size}}`, "g")) ?? []);
      expect(found.map(({ value }) => value)).toEqual(texts.map((text) => JSON.parse(text)));
    }),
    { seed: 1 },
  );
});

it("yields a line before it reads the next", async () => {
  function* chunks() {
    yield "\r\n\r\n[1]\n";
    throw new Error("read too far");
  }
  expect((await readJsonValues(chunks()).next()).value).toEqual({ value: [1], line: 3 });
});

it.each([
  ['{"a":tru}', "invalid JSON (invalid symbol)"],
  ['{"a":"cut', "invalid JSON (unexpected end of string)"],
  ['{"a":"cut\\', expect.stringContaining("invalid JSON")],
  ['{"a":[1,', expect.stringContaining("invalid JSON")],
  ['{"a":"cu{"b":"c"}', expect.stringContaining("invalid JSON")],
  ["Error: out of memory {}", "expected a JSON object or array"],
])("names the damaged line %j with its cause, and goes on with the next", async (damaged, message) => {
  const text = `{}\n\n${damaged}\n{"b":"c"}\n`;
  for (const chunks of [[text], [...text]]) {
    expect(await read(chunks)).toMatchObject([{ value: {} }, { line: 3, message }, { value: { b: "c" }, line: 4 }]);
  }
});

it("reads the NaN and Infinity that Python writes, and leaves them alone in text", async () => {
  expect(await read(['[NaN, -Infinity, "a \\"NaN"]'])).toEqual([{ value: [null, null, 'a "NaN'], line: 1 }]);
});

it("stops at a damaged value of several lines", async () => {
  const message = "invalid JSON (comma expected) in the value that starts on line 2";
  await expect(read(['\n[\n{"a":1}\n{"b":2}\n]'])).rejects.toMatchObject({ line: 4, message });
});

it.each([
  ["[", "[", "nested over the limit of 1000 levels"],
  ["[", "{},", "over the limit of 4,000,000 objects and lists"],
  ['["', "a", "over the limit of 128,000,000 characters"],
])("refuses %s%s… at a limit, without waiting for an end", async (start, repeated, cause) => {
  function* endless() {
    yield start;
    const chunk = repeated.repeat(1_000_000);
    while (true) yield chunk;
  }
  await expect(read(endless())).rejects.toThrow(cause);
});
