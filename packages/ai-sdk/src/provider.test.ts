import { createGuard } from "@unloop/core";
import { ANSWER, RUNAWAY_TEXT, textOf } from "@unloop/test-kit";
import * as ai from "ai";
import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { mockModel, toolCall } from "../test/mock-model.ts";
import { actions, call, looping, major, PROMPT, serve } from "../test/rig.ts";

const inputSchema = z.object({ query: z.string() });
const search = { type: "provider", id: "mock.search", args: {}, inputSchema, supportsDeferredResults: true };
const tools = { search, lookup: ai.tool({ inputSchema, execute: () => "12 crates" }) };
const settings = { tools, prompt: PROMPT, stopWhen: ai.stepCountIs(50) };
const answer = [{ type: "text", text: ANSWER }];
const searchCall = (id) => toolCall(id, "search", { providerExecuted: true });
const searchResult = (toolCallId, result) => ({ type: "tool-result", toolCallId, toolName: "search", result });
const remindedAt = (requests) =>
  requests.flatMap(({ prompt }, n) => (prompt.at(-1).content.at(-1).output?.value.includes("[unloop]") ? [n] : []));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe.each(["generateText", "streamText"])("%s", (way) => {
  it.each([
    ["counts a provider's tool that gives the same result", () => "3 pages", ["remind 3"]],
    ["takes a provider's new result as progress", (n) => `page ${n} of the stock list`, []],
  ])("%s", async (_, result, expected) => {
    const { model } = mockModel((_request, n) =>
      n < 3 ? [searchCall(`s${n}`), searchResult(`s${n}`, result(n)), toolCall(`c${n}`, "lookup")] : answer,
    );
    expect(actions((await call(way, { ...settings, model })).loopGuard)).toEqual(expected);
  });

  it("holds a reminder back until the provider has given a deferred result", async () => {
    const before = [[searchCall("s")], [], [], [], [searchResult("s", "done")]];
    const { model, requests } = mockModel((_, n) => (before[n] ? [...before[n], toolCall(`c${n}`, "lookup")] : answer));
    await call(way, { ...settings, model }, { thresholds: [3] });
    expect(remindedAt(requests)).toEqual([5]);
  });

  it("ends after the last step, though the provider still owes a result", async () => {
    const { model, requests } = mockModel(({ toolChoice }, n) =>
      toolChoice.type === "none" ? answer : [...(n === 0 ? [searchCall("s")] : []), toolCall(`c${n}`, "lookup")],
    );
    const { steps } = await call(way, { ...settings, model });
    expect([steps.length, requests.length]).toEqual([11, 11]);
  });

  it("lets the model read again after the provider's compaction", async () => {
    const summary = { type: "text", text: "So far: stock.", providerMetadata: { anthropic: { type: "compaction" } } };
    const read = async (compaction) => {
      const { model } = mockModel((_, n) => {
        const reading = toolCall(`c${n}`, "lookup", { input: `{"query":"aisle ${n % 6}"}` });
        return n < 12 ? [...(n === 6 ? compaction : []), reading] : answer;
      });
      const lookup = ai.tool({ inputSchema, execute: ({ query }) => `stock of ${query}` });
      return (await call(way, { ...settings, tools: { lookup }, model })).loopGuard.findings;
    };
    expect(await read([summary])).toEqual([]);
    expect(await read([])).not.toEqual([]);
  });

  it("takes a tool that blocks for minutes as a wait", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { model } = mockModel((_, n) => (n < 6 ? [toolCall(`c${n}`, "lookup")] : answer));
    async function execute() {
      await new Promise(setImmediate);
      vi.advanceTimersByTime(300_000);
      return "12 crates";
    }
    const { loopGuard } = await call(way, { ...settings, tools: { lookup: ai.tool({ inputSchema, execute }) }, model });
    expect(loopGuard.findings).toEqual([]);
  });

  it("waits for a person outside the SDK's step timeout", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { model } = mockModel((_, n) => (n < 10 ? [toolCall(`c${n}`, "lookup")] : answer));
    const onStuck = vi.fn(() => {
      vi.advanceTimersByTime(3_600_000);
      return { choice: "allow" };
    });
    const { text } = await call(way, { ...settings, model, timeout: { stepMs: 60_000 } }, { onStuck });
    expect([text, onStuck.mock.calls.length]).toEqual([ANSWER, 1]);
  });

  it.runIf(major === 7)("takes a steering message as a person's", async () => {
    const { settings, requests } = await serve(looping(4));
    const steering = ai.experimental_createSteering();
    const onStepEnd = ({ stepNumber }) => stepNumber === 1 && void steering.steer("Keep checking.");
    const { loopGuard } = await call(way, { ...settings, experimental_steering: steering, onStepEnd });
    expect([loopGuard.findings, textOf(requests[2].messages.at(-1))]).toEqual([[], "Keep checking."]);
  });
});

it("lets a call that was made before a cut finish, and reminds in its result", async () => {
  const { model, requests } = mockModel((_, n) =>
    n === 0 ? [toolCall("c0", "lookup"), { type: "text", text: RUNAWAY_TEXT }] : answer,
  );
  const { text, loopGuard } = await call("streamText", { ...settings, model });
  expect([text, actions(loopGuard)]).toEqual([ANSWER, ["cut 1"]]);
  expect(remindedAt(requests)).toEqual([1]);
});

it.runIf(major === 7)("does not add up the text of responses that the SDK discarded and retried", async () => {
  const guard = createGuard();
  const cutAt = [...RUNAWAY_TEXT].findIndex((text) => guard.observe({ type: "delta", channel: "text", text }).finding);
  const start = { type: "text", text: RUNAWAY_TEXT.slice(0, cutAt * 0.7) };
  const { model } = mockModel((_, n) =>
    n === 0 ? [start, { type: "error", error: new Error("overloaded") }] : [start],
  );
  const { text, loopGuard } = await call("streamText", { ...settings, model, streamRetries: 1, onError() {} });
  expect([text, loopGuard.findings]).toEqual([start.text, []]);
});

it("guards a model written for ai 5 that prepareStep swaps in", async () => {
  vi.stubGlobal("AI_SDK_LOG_WARNINGS", false);
  const older = {
    specificationVersion: "v2",
    provider: "older",
    modelId: "older",
    supportedUrls: {},
    doGenerate: async () => ({ content: answer, finishReason: "stop", usage: { inputTokens: 7 }, warnings: [] }),
  };
  const { model } = mockModel(() => []);
  const { result } = await call("generateText", { ...settings, model, prepareStep: () => ({ model: older }) });
  expect([result.text, result.finishReason, result.usage.inputTokens]).toEqual([ANSWER, "stop", 7]);
});
