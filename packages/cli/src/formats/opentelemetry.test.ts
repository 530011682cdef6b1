import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { fixture, jsonLines, LADDER, scanInput, unloop, verdicts } from "../../test/run.ts";

const spansOf = (saved) => saved.resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans));
const exported = (spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const recorded = spansOf(JSON.parse(fixture("recorded/opentelemetry-loop.jsonl")));
const without = (pattern) =>
  recorded.map((span) => ({ ...span, attributes: span.attributes.filter(({ key }) => !pattern.test(key)) }));

function wrap(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(wrap) } };
  if (typeof value === "number") return { intValue: String(value) };
  return typeof value === "object" ? { kvlistValue: { values: pairs(value) } } : { stringValue: value };
}
const pairs = (fields, prefix = "") =>
  Object.entries(fields).map(([key, value]) => ({ key: prefix + key, value: wrap(value) }));
const span = (traceId, spanId, parentSpanId, second, attributes) => ({
  ...{ traceId, spanId, parentSpanId, startTimeUnixNano: `${1_790_000_000 + second}000000000` },
  attributes: pairs(attributes, "gen_ai."),
});
/** One lookup, by an agent under `parent`. */
const lookup = (trace, parent, second, more) => [
  span(trace, `chat${second}`, parent, second, {
    "operation.name": "chat",
    "usage.input_tokens": 7,
    "output.messages": [{ role: "assistant", parts: [{ type: "tool_call", name: "lookup", arguments: { hall: 1 } }] }],
    ...more,
  }),
  span(trace, `tool${second}`, parent, second + 1, {
    "operation.name": "execute_tool",
    "tool.name": "lookup",
    "tool.call.result": "12 crates",
    ...more,
  }),
];

it.each([
  [
    "spread over exports, out of order and sent twice",
    jsonLines([...recorded.toReversed(), ...recorded].map((each) => exported([each]))),
  ],
  [
    "with results only in the next request",
    exported(without(/^gen_ai\.tool\./).map((each) => ({ ...each, status: {} }))),
  ],
  ["with results only in the tools' spans", exported(without(/input\.messages/))],
  [
    "with structured attributes, and calls with no id",
    exported(times(12, (index) => lookup("t", "", 2 * index)).flat()),
  ],
])("finds the loop in spans %s", async (_how, input) => {
  const { runs, stderr } = await scanInput(input);
  expect([runs.map(verdicts), stderr]).toEqual([[LADDER], ""]);
});

it("counts a request once, though a framework and the provider's client both record it", async () => {
  const outer = span("t", "outer", "", 0, { "operation.name": "chat", "usage.input_tokens": 7 });
  const { run } = await scanInput(exported([outer, ...lookup("t", "outer", 1)]));
  expect([run.steps, run.tokens, run.warning]).toEqual([1, 7, undefined]);
});

it("says so when the spans hold no content, and neither accuses the run nor clears it", async () => {
  const input = exported(without(/messages|arguments|result/));
  const { stdout, stderr, code } = await unloop(["scan", "-"], { input });
  expect([code, stderr]).toEqual([0, expect.stringContaining("the spans hold no gen_ai.output.messages")]);
  expect(stdout).toMatch(/^Too little could be read.*12\.6K tokens/s);
});

it("makes a run of each subagent, and one run of a conversation's traces", async () => {
  const agent = (id, parent) => span("t", id, parent, 0, { "operation.name": "invoke_agent" });
  const subagents = times(10, (index) => [agent(`sub${index}`, "main"), ...lookup("t", `sub${index}`, 2 * index + 2)]);
  const conversation = times(3, (index) => lookup(`t${index}`, "", 30 + 2 * index, { "conversation.id": "chat" }));
  const { runs } = await scanInput(
    exported([agent("main", ""), ...lookup("t", "main", 0), ...subagents, ...conversation].flat()),
  );
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual([
    "t 1",
    ...times(10, (index) => `t/sub${index} 1`),
    "chat 3",
  ]);
  expect(runs.at(-1).tokens).toBe(21);
});
