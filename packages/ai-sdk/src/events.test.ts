import { createGuard } from "@unloop/core";
import { lookup, RUNAWAY_TEXT, replies, times } from "@unloop/test-kit";
import { readUIMessageStream } from "ai";
import { expect, it } from "vitest";
import { call, looping, PROMPT, serve } from "../test/rig.ts";
import { toEvents, uiMessagesToEvents } from "./events.ts";
import markers from "./fixtures/markers-v1.json" with { type: "json" };
import markersV2 from "./fixtures/markers-v2.json" with { type: "json" };
import markersV3 from "./fixtures/markers-v3.json" with { type: "json" };

const calling = (toolCallId, toolName = "lookup") => ({ type: "tool-call", toolCallId, toolName, input: {} });
const result = (toolCallId, output) => ({ type: "tool-result", toolCallId, toolName: "lookup", output });
const types = (events) => [...events].map((event) => event.type);

function replay(translate, saved) {
  const guard = createGuard();
  let reminders = 0;
  for (const event of translate(saved, { onReminder: () => reminders++ })) guard.observe(event);
  return { findings: guard.status().findings, reminders };
}

it.each([
  ["a repeat", times(14, () => lookup("crates"))],
  ["an unknown tool", times(14, () => ({ calls: [{ tool: "count", input: {} }] }))],
  ["broken arguments", times(14, () => ({ calls: [{ tool: "lookup", input: '{"query' }] }))],
  ["cuts", times(3, () => ({ text: RUNAWAY_TEXT, lingerMs: 30_000 }))],
  ["a pattern that a person allowed", times(14, () => lookup("crates")), () => ({ choice: "allow" })],
  ["guidance", times(14, () => lookup("crates")), () => ({ choice: "guide", text: "Go on." })],
])("replays %s to the live findings, from model messages and UI messages", async (_, script, onStuck) => {
  const { settings } = await serve(replies(script));
  const { loopGuard, messages, result } = await call("streamText", settings, { onStuck });
  const { findings } = loopGuard;
  const live = { findings, reminders: findings.filter((finding) => finding.action !== "stop").length };
  expect(live.reminders).toBeGreaterThan(1);

  const stored = (value) => JSON.parse(JSON.stringify(value));
  expect(replay(toEvents, stored([{ role: "user", content: PROMPT }, ...messages]))).toEqual(live);
  const uiMessage = (await Array.fromAsync(readUIMessageStream({ stream: result.toUIMessageStream() }))).at(-1);
  const question = { role: "user", parts: [{ type: "text", text: PROMPT }] };
  expect(replay(uiMessagesToEvents, stored([question, uiMessage]))).toEqual(live);
});

it.each(["generateText", "streamText"])("leaves the last step of %s out of a replay", async (way) => {
  for (const wrapUp of [true, false]) {
    const { settings } = await serve(looping());
    const { messages, steps } = await call(way, settings, { wrapUp });
    expect([steps.length, types(toEvents(messages))]).toEqual([11, times(10, () => "step")]);
  }
});

it("opens version 1 markers, and calls the hooks in order", () => {
  const log = [];
  const hooks = { onReminder: () => log.push("reminder"), onStep: (saved) => log.push(markers.indexOf(saved)) };
  for (const event of toEvents(markers, hooks)) log.push(event);
  expect(log).toEqual([
    { type: "user", text: "Count the crates.", automated: true },
    { type: "delta", channel: "text", text: "Again. Again." },
    { type: "retry" },
    "reminder",
    1,
    { type: "step", text: "", reasoning: "", calls: [{ tool: "lookup", input: { query: "crates" }, output: "12" }] },
    { type: "decision", choice: "allow" },
    { type: "compaction" },
    3,
    { type: "step", text: "There are 12.", reasoning: "", calls: [] },
  ]);
});

it("opens version 2 markers, whose facts add up over a cut", () => {
  const log = [];
  for (const event of toEvents(markersV2, { onReminder: () => log.push("reminder") })) log.push(event);
  const step = { type: "step", calls: [{ tool: "lookup", output: "12" }] };
  expect(log).toMatchObject([
    { type: "user" },
    { ...step, usage: { tokens: 1050 } },
    { type: "decision", choice: "guide" },
    { type: "delta", text: "Again. Again." },
    { type: "retry" },
    "reminder",
    step,
    { type: "reprieve", kind: "escalated", steps: 3 },
    step,
    "reminder",
  ]);
});

it("opens version 3 markers, with their usage and a script's calls", () => {
  const [, first, second] = toEvents(markersV3);
  expect(first).toMatchObject({
    usage: { tokens: 1050 },
    calls: [{ nested: [{ tool: "refund", input: { order: "A1" } }] }],
  });
  expect(second).toMatchObject({ text: "It is paid.", usage: { tokens: 1100 } });
});

it("pairs results with calls by id, in any order and across tool messages", () => {
  const [step] = toEvents([
    { role: "assistant", content: ["a", "b", "c", "c", "d"].map((id) => calling(id)) },
    { role: "tool", content: [result("b", { type: "error-text", value: "locked" }), result("a", { type: "json" })] },
    { role: "tool", content: ["one", "two"].map((value) => result("c", { type: "text", value })) },
  ]);
  expect(step.calls.map(({ output, isError }) => [output, isError])).toEqual([
    [null, undefined],
    ["locked", true],
    ["one", undefined],
    ["two", undefined],
    [undefined, undefined],
  ]);
});

it.each([
  ["a summary message", { role: "user", content: "So far", summary: true }, []],
  ["a marked message", { role: "system", content: "So far", providerOptions: { unloop: { compaction: true } } }, []],
  ["a provider's part", { role: "assistant", content: [{ type: "custom", kind: "openai.compaction" }] }, ["step"]],
])("takes %s as a compaction", (_, message, after) => {
  expect(types(toEvents([message]))).toEqual(["compaction", ...after]);
});

it("takes a saved reminder neither as a person's message nor as evidence", () => {
  const saved = [{ role: "user", content: "[unloop] The same call gave the same result." }];
  expect([types(toEvents(saved)), replay(toEvents, saved).reminders]).toEqual([[], 1]);
});

it("reads each state of a UI tool part, and a steering message between steps", () => {
  const tool = (state, more) => ({ type: "tool-lookup", toolCallId: state, input: {}, state, ...more });
  const parts = [
    { type: "step-start" },
    tool("input-streaming"),
    tool("output-available", { output: "half", preliminary: true }),
    tool("output-denied", { approval: { approved: false, reason: "too costly" } }),
    { type: "steering-message", parts: [{ type: "text", text: "Try the other hall." }] },
    { type: "step-start" },
    tool("output-error", { type: "dynamic-tool", toolName: "mcp__stock", errorText: "locked" }),
  ];
  expect([...uiMessagesToEvents([{ role: "assistant", parts }])]).toMatchObject([
    { calls: [{ output: undefined }, { output: "too costly", isError: true }] },
    { type: "user", text: "Try the other hall." },
    { calls: [{ tool: "mcp__stock", output: "locked", isError: true }] },
  ]);
});

it("passes over malformed entries", () => {
  const junk = [null, 7, "text", {}, { type: 7 }, { type: "text", text: 7 }, { type: "tool-result" }];
  const messages = (key) => [...junk, { role: "tool", [key]: junk }, { role: "assistant", [key]: junk }];
  expect(types(toEvents([...messages("content"), { role: "assistant", content: null }]))).toEqual(["step", "step"]);
  expect(types(uiMessagesToEvents([...messages("parts"), { role: "assistant", parts: null }]))).toEqual(["step"]);
});
