import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { fixture, folderWith, jsonLines, parseLines, scanInput, scanPaths } from "../../test/run.ts";

const START = Date.UTC(2026, 11, 1);
const MODEL = "claude-opus-5-6";

/** Claude Code's responses, one a minute from `first`. Each costs $0.005 by its tokens. */
const replies = (count, first, more, model = MODEL) =>
  times(count, (index) => ({
    type: "assistant",
    uuid: `u${first + index}`,
    sessionId: "s",
    timestamp: new Date(START + (first + index) * 60_000),
    message: {
      id: `m${first + index}`,
      model,
      content: `Reply ${first + index}`,
      usage: { input_tokens: 1000, output_tokens: 50 },
    },
    ...more,
  }));
const bill = (totalCostUSD, startTime = START) => ({ type: "cost-state", totalCostUSD, startTime });
const costs = ({ runs }) => runs.map(({ cost, costIsEstimate }) => `${costIsEstimate ? "~" : ""}${+cost?.toFixed(9)}`);
const costOf = async (...lines) => costs(await scanInput(jsonLines(lines.flat())));

it("takes the session's recorded total before an estimate, even for a model with no price", async () => {
  expect(await costOf(replies(2, 0))).toEqual(["~0.01"]);
  expect(await costOf(replies(2, 0), bill(0.75))).toEqual(["0.75"]);
  expect(await costOf(replies(2, 0, {}, "unknown"), bill(0.75))).toEqual(["0.75"]);
});

it.each([
  ["goes on from its total", [bill(1), replies(1, 2), bill(1.5)], "1.5"],
  ["pays only for a summary", [bill(1), bill(1.25)], "1.25"],
  ["counts from 0 again", [bill(1), replies(1, 2), bill(2, START + 90_000)], "3"],
  ["is still running", [bill(1), replies(1, 2)], "~1.005"],
])("adds up a resumed session that %s", async (_how, later, total) => {
  expect(await costOf(replies(2, 0), ...later)).toEqual([total]);
});

it("shares the total with the subagents, whose files are apart", async () => {
  const folder = folderWith({
    "s.jsonl": jsonLines([...replies(1, 0), ...replies(1, 9), bill(10)]),
    "s/subagents/agent-a.jsonl": jsonLines(replies(3, 1, { isSidechain: true, agentId: "a" })),
  });
  expect(costs(await scanPaths(folder))).toEqual(["4", "6"]);
  expect(costs(await scanPaths(`${folder}/**/*.jsonl`))).toEqual(["4", "6"]);
  expect(costs(await scanPaths(`${folder}/s.jsonl`))).toEqual(["10"]);
});

it("charges a fork only with what it added to its original's total", async () => {
  const original = jsonLines([...replies(2, 0), bill(7), ...replies(1, 5), bill(9)]);
  const copied = replies(2, 0, { sessionId: "f", requestSessionId: "s" });
  const fork = jsonLines([...copied, ...replies(1, 3, { sessionId: "f" }), bill(8)]);
  expect(costs(await scanPaths(folderWith({ a: fork, b: original })))).toEqual(["9", "1"]);
  expect(costs(await scanInput(fork))).toEqual(["8"]);
});

it("counts only the recent steps' share with --since", async () => {
  const input = jsonLines([...replies(4, 0), bill(8)]);
  expect(costs(await scanInput(input, "--since", "2026-12-01T00:03Z"))).toEqual(["2"]);
});

it("takes the total that stream-json ends with, and the credits that GitHub billed", async () => {
  const stream = replies(2, 0, { sessionId: undefined, session_id: "s" });
  expect(await costOf(stream, { type: "result", session_id: "s", total_cost_usd: 0.5 })).toEqual(["0.5"]);
  const events = parseLines(fixture("recorded/copilot-cli-healthy.jsonl"));
  expect(await costOf(events, { type: "session.shutdown", data: { totalNanoAiu: 70e9 } })).toEqual(["0.5", "0.2"]);
});
