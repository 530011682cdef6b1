import { describe, expect, it } from "vitest";
import { createGuard } from "../guard.ts";
import { addRules, patternsOfLoop, withRules } from "../not-a-loop.ts";
import { parseSettingsFile } from "./parse-settings-file.ts";

const FINDING = { signal: "repeat", tools: ["any"] };
const patternsOf = (tool, input) => patternsOfLoop(FINDING, Array(2).fill({ tool, input }));

function stopsWithin30(options, tool, input) {
  const guard = createGuard(options);
  const step = { type: "step", calls: [{ tool, input, output: "Error: the lock is held" }] };
  return Array.from({ length: 30 }, () => guard.observe(step).action).includes("stop");
}

describe("the rule for a loop", () => {
  it.each([
    ["bash", { command: "npm  test\n", description: "Test" }, "bash(npm test)", { command: "npm test -- a" }],
    ["bash", { command: "cd a && grep '\\d' b" }, "bash(cd a && grep '\\d' b)", { command: "cd a" }],
    ["read", { path: "a.ts", limit: 5 }, "read({limit: 5, path: a.ts})", { path: "b.ts", limit: 5 }],
    ["editor", { command: "view", path: "a" }, "editor({command: view, path: a})", { command: "view", path: "b" }],
    ["purge", {}, "purge({})", { table: "users" }],
    ["search", '{"query":"仓库"}', "search({query: 仓库})", { query: "货箱" }],
  ])("spares %s %j, and no other call", (tool, input, pattern, other) => {
    expect(patternsOf(tool, input)).toEqual([pattern]);
    const saved = parseSettingsFile(addRules(undefined, [pattern]));
    expect(saved).toEqual(withRules({}, [pattern]));
    const stops = [
      stopsWithin30({}, tool, input),
      stopsWithin30(saved, tool, input),
      stopsWithin30(saved, tool, other),
    ];
    expect(stops).toEqual([true, false, true]);
  });

  it.each([
    { command: "curl -H 'Authorization: Bearer abcdef123456' localhost" },
    { command: "API_KEY=abcdef123456 ./poll" },
    { user: "ann", password: "hunter2" },
    { headers: [{ name: "API_KEY", value: "hunter2" }] },
    { command: "ls *.ts" },
    { command: "echo \u001b[2J" },
    { command: "x".repeat(300) },
  ])("is not made of %j", (input) => {
    expect(patternsOf("bash", input)).toEqual([]);
  });

  it("names each call that repeats, and none that was made once or that a limit stopped", () => {
    const calls = ["a", "b", "c", "a", "b", "a"].map((command) => ({ tool: "bash", input: { command } }));
    expect(patternsOfLoop(FINDING, calls)).toEqual(["bash(a)", "bash(b)"]);
    expect(patternsOfLoop({ ...FINDING, signal: "duplicate" }, calls)).toEqual([]);
  });

  it("keeps the call's other settings", () => {
    const { tools } = withRules({ tools: { "bash(a)": { maxIdentical: 2 } } }, ["bash(a)"]);
    expect(tools).toEqual({ "bash(a)": { maxIdentical: 2, waiting: true } });
  });
});

describe("adding a rule to a file", () => {
  const RULE = '"bash(é)": { "waiting": true }';
  const add = (bytes) => Buffer.from(addRules(bytes, ["bash(é)"]));

  it.each([
    ["", `{\n  "tools": {\n    ${RULE}\n  }\n}\n`],
    ["// Later", `// Later\n{\n  "tools": {\n    ${RULE}\n  }\n}\n`],
    ["{}", `{ "tools": { ${RULE} } }`],
    ['{ "stopAt": 6, }', `{ "tools": { ${RULE} }, "stopAt": 6, }`],
    ['{ // {"tools"\r\n\t"stopAt": 6\r\n}', `{ // {"tools"\r\n\t"tools": { ${RULE} },\r\n\t"stopAt": 6\r\n}`],
    [
      '{"Tools": {\n  /* 轮询 */\n  "a": {} // mine\n}}',
      `{"Tools": {\n  ${RULE},\n  /* 轮询 */\n  "a": {} // mine\n}}`,
    ],
    ['{"tools": {"bash(\\u00e9)": { "stopAt": 4 }}}', '{"tools": {"bash(\\u00e9)": { "waiting": true, "stopAt": 4 }}}'],
    [`{"tools": {${RULE}}}`, `{"tools": {${RULE}}}`],
  ])("leaves the rest of %j as it was, in each encoding", (before, after) => {
    const encodings = [
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\uFEFF${text}`),
      (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
      (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    ];
    for (const encode of encodings) expect(add(encode(before))).toEqual(encode(after));
  });

  it("keeps the bytes of a comment in another encoding", () => {
    const comment = Buffer.from("// Größe {\n", "latin1");
    const expected = Buffer.concat([comment, Buffer.from(`{ "tools": { ${RULE} } }`)]);
    expect(add(Buffer.concat([comment, Buffer.from("{}")]))).toEqual(expected);
  });

  it.each([
    ['{ "stopAt": ', /JSON/],
    ["[]", /the file must be an object/],
    ['{ "tools": null }', /tools must be an object/],
    ['{ "tools": { "bash(é)": { "waiting": false } } }', /already sets waiting/],
  ])("refuses %s", (text, cause) => {
    expect(() => add(Buffer.from(text))).toThrow(cause);
  });
});
