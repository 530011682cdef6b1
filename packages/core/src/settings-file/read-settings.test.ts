import { expect, it } from "vitest";
import { readSettings } from "./read-settings.ts";

function load(files) {
  const bytesOf = (file) => (file === undefined || Buffer.isBuffer(file) ? file : Buffer.from(JSON.stringify(file)));
  return readSettings({
    userFile: "user",
    projectFile: "project",
    env: {},
    readFile: async (path) => bytesOf(files[path]),
  });
}

const TYPED = `{\r
  "$schema": "https://example.com/unloop.json", // for the editor\r
  /* 上限 */ "budget": { "cost": "$5", },\r
  "exclude": ["bash(curl http://*)", "bash(ls /*,])",],\r
}\r\n`;

it.each([
  ["UTF-8", Buffer.from(TYPED)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\uFEFF${TYPED}`)],
  ["UTF-16", Buffer.from(`\uFEFF${TYPED}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TYPED}`, "utf16le").swap16()],
])("reads comments, trailing commas and $schema in %s", async (_, user) => {
  expect(await load({ user })).toEqual({
    options: { budget: { cost: 5 }, exclude: ["bash(curl http://*)", "bash(ls /*,])"] },
    sources: ["user"],
    problems: [],
  });
});

it("takes a file with only a comment for a blank one, and names a damaged one", async () => {
  const { problems } = await load({
    user: Buffer.from("// later\n"),
    project: Buffer.from('{\n"stopAt":\n\u001b[2Jsoon }'),
  });
  expect(problems).toEqual([expect.stringMatching(/^project is ignored, because it is not readable JSON[ -~]+$/)]);
});

it("names an encoding that it would have to guess, unless only a comment depends on it", async () => {
  const user = Buffer.from('{ "wording": { "stop": "Aufhören" } }', "latin1");
  const { options, problems } = await load({ user, project: Buffer.from('{ "stopAt": 4 } // später', "latin1") });
  expect([options, problems]).toEqual([{ stopAt: 4 }, [expect.stringContaining("save it as UTF-8")]]);
});

it("keeps the scan's prices apart from the options", async () => {
  const loaded = await load({ user: { prices: { a: { input: 1 } } }, project: { prices: { a: { output: 2 } } } });
  expect(loaded).toEqual({ options: {}, prices: { a: { input: 1, output: 2 } }, sources: [], problems: [] });
});

it("merges the user's file and the project's setting by setting", async () => {
  const { options } = await load({
    user: { tools: { refund: { maxIdentical: 1, stopAt: 9, ignoreArguments: ["a", "b"] } } },
    project: { tools: { refund: { stopAt: 4, ignoreArguments: ["c"] }, constructor: { waiting: true } } },
  });
  expect(options.tools).toEqual({
    refund: { maxIdentical: 1, stopAt: 4, ignoreArguments: ["c"] },
    constructor: { waiting: true },
  });
});

it("leaves out a bad setting, and keeps the limits beside it", async () => {
  const tools = { refund: { MaxIdentical: 1, stopAt: 0 }, poll: { wating: true }, "bash(": { stopAt: 4 } };
  const { options, problems } = await load({ user: { tools, budget: { steps: 9, cost: "€5" } } });
  expect(options).toEqual({ tools: { refund: { maxIdentical: 1 } }, budget: { steps: 9 } });
  expect(problems).toEqual(["refund.stopAt", "wating", "bash(", "€5"].map((part) => expect.stringContaining(part)));
});
