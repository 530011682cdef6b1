import { zstdCompressSync } from "node:zlib";
import { times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { fixture, folderWith, jsonLines, LADDER, scanInput, scanPaths, unloop, verdicts } from "../../test/run.ts";
import { codex } from "./codex.ts";

const item = (payload) => ({ type: "response_item", payload });
const call = (id) => item({ type: "function_call", name: "shell", arguments: "{}", call_id: id });
const result = (id, output = "ok") => item({ type: "function_call_output", call_id: id, output });
const tokens = (last, total) => ({
  type: "event_msg",
  payload: {
    type: "token_count",
    info: { last_token_usage: { total_tokens: last }, total_token_usage: { total_tokens: total } },
  },
});
const eventsOf = (...lines) => codex.read(lines)[0].events;
const shape = (steps) => steps.map((step) => `${step.calls.length} calls, ${step.tokens} tokens`);

it("finds the steps when tokens are counted before a response's items", () => {
  const first = [tokens(10, 10), call("a"), result("a"), call("b"), result("b")];
  const steps = eventsOf(...first, tokens(10, 10), tokens(20, 30), call("c"), result("c"));
  expect(shape(steps)).toEqual(["2 calls, 10 tokens", "1 calls, 20 tokens"]);
});

it("finds the steps when tokens are counted after them", () => {
  const first = [call("a"), call("b"), tokens(10, 10), result("a"), result("b")];
  const steps = eventsOf(...first, call("c"), result("c"), tokens(20, 30));
  expect(shape(steps)).toEqual(["2 calls, 10 tokens", "1 calls, 20 tokens"]);
});

it("ends a step at its results when tokens are not counted", () => {
  expect(eventsOf(call("a"), result("a"), call("b"), result("b"))).toHaveLength(2);
});

it.each([
  ['{"output":"no such file","metadata":{"exit_code":2,"duration_seconds":1.5}}', "no such file", true],
  ["Exit code: 2\nWall time: 1.5 seconds\nOutput:\nno such file", "no such file", true],
  [
    "Chunk ID: 9f\nWall time: 1.5 seconds\nProcess exited with code 0\nOriginal token count: 1\nOutput:\nok",
    "ok",
    false,
  ],
  [
    "Wall time: 1.5 seconds\nProcess running with session ID 7\nOutput:\n",
    "Process is still running with session ID 7\n",
    false,
  ],
])("takes the output out of %j", (saved, output, isError) => {
  expect(eventsOf(call("a"), result("a", saved))).toMatchObject([{ durationMs: 1500, calls: [{ output, isError }] }]);
});

it("passes on a compaction", () => {
  expect(eventsOf({ type: "compacted", payload: { message: "So far…" } })).toEqual([{ type: "compaction" }]);
});

// The lines below have the shapes that Codex 0.177 writes.

const header = (id, more) => ({ type: "session_meta", payload: { id, cwd: "/warehouse", ...more } });
const parts = (...texts) => texts.map((text) => ({ type: "input_text", text }));
const script = (id, input) => item({ type: "custom_tool_call", name: "exec", call_id: id, input });
const printed = (id, status, seconds, text) => {
  const output = parts(`Script ${status}\nWall time ${seconds} seconds\nOutput:\n`, text);
  return item({ type: "custom_tool_call_output", call_id: id, output });
};
const command = (id, input, seconds, fields) => [
  script(id, input),
  printed(id, "completed", seconds, JSON.stringify({ chunk_id: `${id}f`, wall_time_seconds: seconds, ...fields })),
];
const prompt = (text, type) => {
  const metadata = type && { content_item_metadata: [{ provenance: { type } }] };
  return item({
    type: "message",
    role: "user",
    content: parts(text),
    internal_chat_message_metadata_passthrough: metadata,
  });
};
const failing = (steps, name = "c") =>
  times(steps, (index) =>
    command(name + index, 'text(await tools.exec_command({cmd:"make"}))', index / 10, {
      exit_code: 2,
      output: "No rule",
    }),
  ).flat();
const scan = async (...lines) => (await scanInput(jsonLines([header("s"), ...lines.flat()]))).run;

describe("in code mode", () => {
  it("finds a command that keeps failing, and names it", async () => {
    const run = await scan(failing(12));
    expect(verdicts(run)).toEqual(LADDER);
    expect(run.findings[0]).toMatchObject({ tools: ["exec_command"], call: expect.stringContaining("make") });
    expect(eventsOf(...failing(1))[0].calls).toMatchObject([{ output: "No rule", isError: true }]);
  });

  it("takes a script that throws for a failure", () => {
    const events = eventsOf(script("a", "throw 1"), printed("a", "failed", 0, "Script error:\n1"));
    expect(events[0].calls).toEqual([{ tool: "exec", input: "throw 1", output: "Script error:\n1", isError: true }]);
  });

  it("leaves polls of a running command alone", async () => {
    const poll = 'text(await tools.write_stdin({session_id:61511,chars:""}))';
    const polls = times(14, (index) => command(`c${index}`, poll, 5, { session_id: 61511, output: "" }));
    expect(verdicts(await scan(...polls))).toEqual([]);
  });

  it.each(["of-a-quiet-build", "with-new-output"])(
    "leaves a poll %s alone, though it prints only the output",
    async (name) => {
      const { run } = await scanInput(fixture(`invented/codex-code-mode-poll-${name}.jsonl`));
      expect([run.steps > 12, run.findings]).toEqual([true, []]);
    },
  );

  it("does not take typing into a command for a poll", async () => {
    const typing = 'text(await tools.write_stdin({session_id:7,chars:"y\\n"}))';
    const run = await scan(
      ...times(12, (index) => command(`c${index}`, typing, 0, { exit_code: 1, output: "Refused" })),
    );
    expect(verdicts(run)).toEqual(LADDER);
  });

  it("leaves waits for a running script alone", async () => {
    const waits = times(14, (index) => [
      item({ type: "function_call", name: "wait", arguments: '{"cell_id":"6"}', call_id: `c${index}` }),
      result(`c${index}`, "Script running with cell ID 6\nWall time 10.0 seconds\nOutput:\n"),
    ]);
    expect(verdicts(await scan(...waits))).toEqual([]);
  });
});

it("leaves polls of a running command alone outside code mode", async () => {
  const polls = times(14, (index) => [
    item({
      type: "function_call",
      name: "write_stdin",
      arguments: '{"session_id":7,"chars":""}',
      call_id: `c${index}`,
    }),
    result(`c${index}`, `Chunk ID: ${index}f\nWall time: 1.0012 seconds\nProcess running with session ID 7\nOutput:\n`),
  ]);
  expect(verdicts(await scan(...polls))).toEqual([]);
});

it.each([
  ["a hook's prompt", prompt('<hook_prompt hook_run_id="stop:0">Keep going.</hook_prompt>', "harness"), true],
  ["any other prompt that Codex wrote", prompt("Keep going.", "harness"), true],
  ["a hook's prompt with no provenance", prompt('<hook_prompt hook_run_id="stop:0">Keep going.</hook_prompt>'), true],
  ["a person's", prompt("Keep going.", "user"), false],
  ["a person's with no provenance", prompt("Keep going."), false],
])("knows whether a prompt is automated: %s", (_whose, line, automated) => {
  expect(eventsOf(line)).toMatchObject([{ type: "user", automated }]);
});

it("shows a run by what the person asked, and not by the context before it", async () => {
  const run = await scan(prompt("<environment_context>…</environment_context>"), prompt("Build it."), failing(1));
  expect(run).toMatchObject({ prompt: "Build it.", project: "/warehouse" });
});

it("takes the person's words for the prompt, and not the list of plugins", async () => {
  const { run } = await scanInput(fixture("invented/codex-plugin-list-taken-for-the-prompt.jsonl"));
  expect(run.prompt).toBe("Which loaves are sold out?");
});

it("does not split a response at another agent's message", async () => {
  const { run } = await scanInput(fixture("invented/codex-agent-message-splits-a-step.jsonl"));
  expect([run.steps, run.tokens]).toEqual([2, 2000]);
});

it("counts once the steps that a subagent inherits", async () => {
  const parent = [header("parent"), ...failing(2)];
  const child = [header("child", { forked_from_id: "parent" }), ...parent, ...failing(1, "own")];
  const unrelated = [header("other"), ...failing(2)];
  const { runs } = await scanPaths(folderWith({ 1: jsonLines(child), 2: jsonLines(parent), 3: jsonLines(unrelated) }));
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual(["parent 2", "other 2", "child 1"]);
});

it("reads a rollout that Codex has packed with Zstandard", async () => {
  const packed = zstdCompressSync(jsonLines([header("s"), ...failing(10)]));
  const { runs } = await scanPaths(folderWith({ "rollout.jsonl.zst": packed }));
  expect(runs.map(verdicts)).toEqual([LADDER]);
});

describe("the cost", () => {
  const usage = { input_tokens: 100_000, cached_input_tokens: 80_000, output_tokens: 1000, total_tokens: 101_000 };
  const counted = {
    type: "event_msg",
    payload: { type: "token_count", info: { last_token_usage: usage, total_token_usage: usage } },
  };
  const session = (model) =>
    jsonLines([header("s"), { type: "turn_context", payload: { model } }, ...failing(1), counted]);

  it("prices cached input as such, and is marked as an estimate", async () => {
    // gpt-5-codex costs $1.25 a million for input, $0.125 for cached input and $10 for output.
    const { run } = await scanInput(session("gpt-5-codex"));
    expect(run).toMatchObject({
      model: "gpt-5-codex",
      cost: expect.closeTo(0.025 + 0.01 + 0.01, 6),
      costIsEstimate: true,
    });
    expect((await unloop(["scan", "-"], { input: session("gpt-5-codex") })).stdout).toMatch(
      /~\$0\.0[45]\..*an estimate/s,
    );
  });

  it("is missing, and not zero, for an unknown model", async () => {
    expect((await scanInput(session("our-own-model"))).run).not.toHaveProperty("cost");
    const { stdout } = await unloop(["scan", "-"], { input: session("our-own-model") });
    expect(stdout).toContain("No price is known for our-own-model.");
    expect(stdout).not.toContain("$");
  });
});
