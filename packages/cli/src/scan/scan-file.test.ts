import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, zstdCompressSync } from "node:zlib";
import { expect, it } from "vitest";
import { answer, call, chat, loop, person } from "../../test/chat.ts";
import { fixture, folderWith, jsonLines, scanInput, scanPaths, unloop } from "../../test/run.ts";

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
  [`${healthy}{"role":oops}\n${stuck}`, "line 3: invalid JSON (invalid symbol); that line is left out"],
  [
    `${healthy}{"role":"us\n{"ro\n${stuck}`,
    "line 3: invalid JSON (unexpected end of string); that line and 1 other are",
  ],
  [`oops\n${healthy}${stuck}`, "line 1: expected a JSON object or array"],
  [`{"role":"user"\n${healthy}${stuck}`, "line 1: invalid JSON"],
])("warns of a damaged line, and reads the rest: %#", async (content, cause) => {
  const { runs, code, stderr } = await scanPaths(folderWith({ "run.jsonl": content }));
  expect(stderr).toMatch(/^unloop: warning: .*\n$/);
  expect([runs.map(({ steps }) => steps), code, stderr]).toEqual([[11], 1, expect.stringContaining(cause)]);
});

it("gives no clean bill to a file with a damaged line", async () => {
  const input = fixture("invented/claude-code-one-damaged-line.jsonl");
  const { stdout, code } = await unloop(["scan", "-"], { input });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Nothing was found in what could be read.*6 steps/s)]);
});

it("gives no clean bill to a run whose results cannot be read", async () => {
  const input = chat(loop(10)).map(({ tool_call_id: id, ...message }) => ({ ...message, callId: id }));
  expect((await scanInput(input)).run.warning).toBe("no result could be read");
  expect((await unloop(["scan", "-"], { input })).stdout).not.toContain("No findings");
});

it("names no path with --redact, whatever goes wrong", async () => {
  const turn = [...answer("cat config.json"), ...person("No such file")];
  const folder = folderWith({
    "secret-a.jsonl": "broken",
    "secret-b.jsonl": `oops\n${healthy}`,
    "secret-c.json": { id: "secret", messages: chat(turn, turn, turn, turn) },
  });
  const paths = [folder, join(folder, "secret-gone"), join(folder, "secret*.gz")];
  const { stdout, stderr } = await unloop(["scan", "--redact", ...paths]);
  expect(stderr.trim().split("\n")).toHaveLength(5);
  expect(stdout + stderr).not.toMatch(/secret|unloop-cli-/);
  expect((await unloop(["scan", "--redact", "--config", paths[1]])).stderr).toMatch(/^unloop: --config: no such/);
});

it.each([
  ["all-broken.jsonl", "oops\n".repeat(50), "line 1: expected a JSON object or array"],
  ["cut-short.json", fixture("ai-sdk.json").split("\n").slice(0, 30).join("\n"), "line 30: invalid JSON"],
  ["one-line.json", JSON.stringify({ messages: chat(loop(3)) }).slice(0, -9), "line 1: the last line is incomplete"],
  ["cut-short.zst", zstdCompressSync(stuck).subarray(0, -20), "damaged Zstandard data"],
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

it.each([
  ["a line that is too long", () => `{"messages":[{"role":"user","content":"${"a".repeat(128_000_001)}"}]}`],
  ["120 MB of empty objects", () => `[${"{},".repeat(40_000_000)}{}]`],
])("names a file in a folder that holds %s, scans the rest, and exits with 2", async (_what, text) => {
  const folder = folderWith({ "big.json.gz": gzipSync(text(), { level: 1 }), "z.jsonl": stuck });
  const { runs, code, stderr } = await scanPaths(folder);
  expect(stderr).toMatch(/big\.json\.gz, line 1: .* over the limit/);
  expect([runs.length, code]).toEqual([1, 2]);
});

it("warns of a run whose calls are written as text, and gives it no clean bill", async () => {
  const turn = [...answer("```bash\ncat config.json\n```"), ...person("<output>No such file</output>")];
  const input = chat(turn, turn, turn, turn, turn);
  const { run, stderr } = await scanInput(input);
  expect(stderr).toContain("warning: -: no call could be read (5 steps, read as openai-chat)");
  expect(run.warning).toBe("no call could be read");
  const { stdout } = await unloop(["scan", "-"], { input });
  expect(stdout).toContain("The calls or results of 1 run could not be read");
  expect(stdout).not.toContain("No findings");
});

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
