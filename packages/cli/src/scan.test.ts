import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { answer, call, chat, loop, person } from "../test/chat.ts";
import { fixture, folderWith, jsonLines, scanInput, scanPaths, unloop } from "../test/run.ts";

const healthy = jsonLines(chat(answer()));
const stuck = jsonLines(chat(loop(10)));

it.each(['{"role":"assistant","content":"I wi', '{"role":', '{"role":"assistant"\r\n\r\n'])(
  "only warns of a half-written last line: %j",
  async (half) => {
    const { run, code, stderr } = await scanInput(stuck + half);
    expect(stderr).toBe("unloop: warning: -, line 22: the last line is incomplete\n");
    expect([run.steps, code]).toEqual([10, 1]);
  },
);

it.each([
  ["broken.jsonl", `${healthy}{"role":oops}\n${healthy}`, "line 3: invalid JSON (invalid symbol)"],
  ["cut-in-the-middle.jsonl", `${healthy}{"role":"us\n${healthy}`, "line 3: invalid JSON (unexpected end of string)"],
  ["broken-first-line.jsonl", `oops\n${healthy}`, "line 1: expected a JSON object or array"],
  ["cut-short.json", fixture("ai-sdk.json").split("\n").slice(0, 30).join("\n"), "line 30: invalid JSON"],
  ["one-line.json", JSON.stringify({ messages: chat(loop(3)) }).slice(0, -9), "line 1: the last line is incomplete"],
  ["cut-short.gz", gzipSync(stuck).subarray(0, -20), "damaged gzip data (unexpected end of file)"],
])(
  "names the damaged %s with its cause, scans the rest of the folder, and exits with 2",
  async (name, content, cause) => {
    const { runs, code, stderr } = await scanPaths(folderWith({ [name]: content, "z.jsonl": stuck }));
    expect(stderr).toContain(name);
    expect(stderr).toContain(cause);
    expect([runs.map(({ steps }) => steps), code]).toEqual([[10], 2]);
  },
);

it("keeps the runs before a line that is not one, and passes over empty ones", async () => {
  const input = jsonLines([{ messages: [] }, { messages: chat(answer()) }, { total: 1 }]);
  const { runs, code, stderr } = await scanInput(input);
  expect(stderr).toContain("line 3: not a run in a known format");
  expect([runs.length, code]).toEqual([1, 2]);
});

const UNRELATED = {
  "README.md": "# Runs\n",
  "package.json": { name: "warehouse" },
  "tsconfig.json": '{\n  // A comment\n  "strict": true\n}',
  "metrics.jsonl": jsonLines([{ loss: 1 }, { loss: 0.5 }]),
  "users.json": [{ name: "admin", role: "user" }],
  "empty.jsonl": "",
  "no-messages.json": { messages: [] },
  "no-reply.json": person("Hello?"),
  "photo.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]),
};

it("skips and counts unrelated files in a folder", async () => {
  const { runs, code, stderr } = await scanPaths(folderWith({ ...UNRELATED, "run.jsonl": healthy }));
  expect(stderr).toBe("unloop: skipped 9 files with no run in a known format\n");
  expect([runs.length, code]).toEqual([1, 0]);
});

it.each([...Object.keys(UNRELATED), "."])("never calls %s healthy when asked for it", async (name) => {
  const path = join(folderWith(UNRELATED), name);
  expect(await unloop(["scan", path])).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(path) });
});

it("reads a 50 MB result, and arguments nested far deeper than a file may be", async () => {
  const deep = call("lookup", {}, "ok");
  deep[0].tool_calls[0].function.arguments = "[".repeat(100_000) + "]".repeat(100_000);
  const input = chat(call("read", {}, "crate ".repeat(8_400_000)), deep, loop(3));
  const { code, stdout } = await unloop(["scan", "-", "--show", "-"], { input });
  expect([code, stdout]).toEqual([0, expect.stringContaining("Reminder at step 5")]);
}, 60_000);

it("only reads", async () => {
  const folder = folderWith({ "old.jsonl": fixture("pi-first-format.jsonl") });
  await scanPaths(folder);
  expect(readdirSync(folder)).toEqual(["old.jsonl"]);
  expect(readFileSync(join(folder, "old.jsonl"), "utf8")).toBe(fixture("pi-first-format.jsonl"));
});
