import { LAST_ANSWER, lookup, RUNAWAY_TEXT, remindersIn } from "@unloop/test-kit";
import { NoObjectGeneratedError, NoOutputGeneratedError, Output, stepCountIs } from "ai";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { mockModel } from "../test/mock-model.ts";
import { call, looping, serve } from "../test/rig.ts";
import { formatReport } from "./index.ts";

const loopingUntil = (lastReply) => (request) => (request.toolsOff ? lastReply : lookup("crates"));
const output = Output.object({ schema: z.object({ crates: z.number() }) });

async function expectReportAsText({ loopGuard, text, result }) {
  expect(loopGuard.stopped).toBe(true);
  expect(text).toBe(formatReport(loopGuard.report));
  if (result.textStream) expect((await Array.fromAsync(result.textStream)).join("")).toBe(text);
}

describe.each(["generateText", "agent.stream"])("%s", (way) => {
  it("asks for the last answer with tools off, though the caller requires a tool", async () => {
    const { settings, requests } = await serve(looping());
    const { text, steps } = await call(way, { ...settings, prepareStep: () => ({ toolChoice: "required" }) });
    expect([text, steps.length]).toEqual([LAST_ANSWER, 11]);
    expect(JSON.parse(requests[10].raw).tool_choice).toBe("none");
    expect(remindersIn(requests[10])).toHaveLength(4);
  });

  it.each([
    ["calls a tool anyway", { ...lookup("crates"), text: "One more try." }, 0],
    ["says nothing", { text: " " }, 0],
    ["fails", { status: 500 }, 1],
  ])("gives the report when the model %s", async (_, lastReply, faults) => {
    const { settings, toolRuns, requests } = await serve(loopingUntil(lastReply));
    const onError = vi.fn();
    await expectReportAsText(await call(way, { ...settings, maxRetries: 2 }, { onError }));
    expect([toolRuns.length, requests.length, onError.mock.calls.length]).toEqual([10, 11, faults]);
  });

  it("gives the report, and asks the model nothing, with wrapUp: false", async () => {
    const { settings, requests } = await serve(looping());
    await expectReportAsText(await call(way, settings, { wrapUp: false }));
    expect(requests).toHaveLength(10);
  });

  it("gives the report, and asks nobody, when the step limit leaves no room", async () => {
    const { settings, requests } = await serve(looping());
    const onStuck = vi.fn();
    const run = await call(way, { ...settings, stopWhen: stepCountIs(10) }, { onStuck });
    await expectReportAsText(run);
    expect([requests.length, run.steps.length, onStuck.mock.calls.length]).toEqual([10, 10, 0]);
  });

  it("takes no last answer for success, though it fits the schema", async () => {
    const { settings } = await serve(loopingUntil({ text: '{"crates": 12}' }));
    const { result, text, steps } = await call(way, { ...settings, output });
    expect([text, await result.finishReason, steps.at(-1).finishReason]).toEqual(['{"crates": 12}', "other", "other"]);
    await expect(async () => result.output).rejects.toThrow(/unloop stopped the run.+10 times/);
  });

  it("takes no reply for success that is itself what the run is stopped on", async () => {
    const { settings } = await serve(() => ({ text: '{"crates": 12}' }));
    const nudge = { role: "user", content: "Continue.", providerOptions: { unloop: { automated: true } } };
    const messages = [{ role: "user", content: settings.prompt }];
    let [result, loopGuard] = [];
    while (!loopGuard?.stopped && messages.length < 20) {
      ({ result, loopGuard } = await call(way, { ...settings, output, messages }, { thresholds: [2], stopAt: 3 }));
      messages.push(...(await result.response).messages, nudge);
    }
    expect([loopGuard.stopped, await result.finishReason]).toEqual([true, "other"]);
    await expect(async () => result.output).rejects.toSatisfy(NoOutputGeneratedError.isInstance);
  });

  it("gets a last answer when the model of escalate fails, though the caller requires a tool", async () => {
    const { settings } = await serve(looping());
    const escalate = { model: mockModel(() => Promise.reject(new Error("no such model"))).model };
    const { text } = await call(way, { ...settings, toolChoice: "required" }, { escalate, onError() {} });
    expect(text).toBe(LAST_ANSWER);
  });

  it("keeps the result when the report stands in for structured output, and throws on reading that", async () => {
    const { settings } = await serve(looping());
    const run = await call(way, { ...settings, output }, { wrapUp: false });
    await expectReportAsText(run);
    await expect(async () => run.result.output).rejects.toSatisfy(NoOutputGeneratedError.isInstance);
  });
});

it("gives the hooks, which cannot reach the output, the report in place of a structured last answer", async () => {
  const { settings } = await serve(loopingUntil({ text: '{"crates": 12}' }));
  const run = await call("hooks.streamText", { ...settings, output });
  await expectReportAsText(run);
  await expect(run.result.output).rejects.toSatisfy(NoObjectGeneratedError.isInstance);
});

it("still rejects a healthy run whose output does not parse", async () => {
  const { settings } = await serve(looping(1));
  await expect(call("generateText", { ...settings, output })).rejects.toSatisfy(NoObjectGeneratedError.isInstance);
});

it.each([
  ["breaks off", { text: "So far I", drop: true }],
  ["runs away", { text: RUNAWAY_TEXT, lingerMs: 30_000 }],
])("streams the report, and nothing of a last answer that %s", async (_, lastReply) => {
  const { settings } = await serve(loopingUntil(lastReply));
  await expectReportAsText(await call("streamText", settings, { onError() {} }));
});
