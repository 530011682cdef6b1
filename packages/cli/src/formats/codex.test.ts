import { expect, it } from "vitest";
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
    "Process running with session ID 7\n",
    false,
  ],
])("takes the output out of %j", (saved, output, isError) => {
  expect(eventsOf(call("a"), result("a", saved))).toMatchObject([{ durationMs: 1500, calls: [{ output, isError }] }]);
});

it("passes on a compaction", () => {
  expect(eventsOf({ type: "compacted", payload: { message: "So far…" } })).toEqual([{ type: "compaction" }]);
});
