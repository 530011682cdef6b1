import { expect, it } from "vitest";
import { fixture, jsonLines, LADDER, scanInput, verdicts } from "../../test/run.ts";

const state = JSON.parse(fixture("recorded/langgraph-loop.json"));
const { messages } = state.values;
const at = (length) => new Date(Date.UTC(2026, 0, 1, 0, length)).toISOString();
const checkpoint = (length) => ({ v: 4, ts: at(length), channel_values: { messages: messages.slice(0, length) } });
const tuple = (thread, length) => ({ config: { configurable: { thread_id: thread } }, checkpoint: checkpoint(length) });
const lengths = [messages.length, 9, 3, 1, 0];

it.each([
  [
    "a history, newest first",
    lengths.map((n) => ({ ...state, createdAt: at(n), values: { messages: messages.slice(0, n) } })),
  ],
  ["checkpoints, oldest first", jsonLines(lengths.toReversed().map(checkpoint))],
  ["a server's thread", { thread_id: "loop", values: state.values }],
  ["a stream of values", jsonLines(messages.map((_, index) => ({ messages: messages.slice(0, index + 1) })))],
])("reads one run from %s", async (_what, input) => {
  expect((await scanInput(input)).runs.map((run) => [run.steps, verdicts(run)])).toEqual([[12, LADDER]]);
});

it("reads each thread of a checkpointer's list", async () => {
  const { runs } = await scanInput(jsonLines([tuple("a", 5), tuple("b", 3), tuple("a", 3)]));
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual(["a 2", "b 1"]);
});

it("prices the thinking that Gemini counts only in the total", async () => {
  const reply = {
    type: "ai",
    content: "12 crates",
    response_metadata: { model_name: "gemini-2.5-pro" },
    usage_metadata: { input_tokens: 1000, output_tokens: 100, total_tokens: 2000 },
  };
  expect((await scanInput({ values: { messages: [reply] } })).run.cost).toBeCloseTo(0.01125, 8);
});
