import { ANSWER, LAST_ANSWER, RUNAWAY_TEXT } from "@unloop/test-kit";
import { stepCountIs, tool } from "ai";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { mockModel, toolCall } from "../test/mock-model.ts";
import { call, looping, PROMPT, serve } from "../test/rig.ts";

const never = () => new Promise(() => {});

it("goes on without a store that never answers, and lets other scopes write meanwhile", async () => {
  const written = new Map();
  const store = {
    get: (key) => (key.endsWith("unread") ? never() : undefined),
    set: (key, value) => (key.endsWith("unwritten") ? never() : written.set(key, value)),
  };
  async function run(scope, steps) {
    const { settings } = await serve(looping(steps));
    const onError = vi.fn();
    const { text } = await call("generateText", settings, {
      store,
      scope,
      onError,
      onStuck: () => ({ choice: "stop" }),
    });
    return [text, onError.mock.calls.length];
  }
  expect(await Promise.all([run("unread", 1), run("unwritten", 14), run("working", 14)])).toEqual([
    [ANSWER, 1],
    [LAST_ANSWER, 1],
    [LAST_ANSWER, 0],
  ]);
  expect([...written.keys()]).toEqual(["unloop:working"]);
});

const tools = { lookup: tool({ inputSchema: z.object({ query: z.string() }), execute: () => "12 crates" }) };
const lookingUp = (_, step) => [toolCall(`c${step}`, "lookup")];
const settingsFor = (respond) => ({ model: mockModel(respond).model, tools, prompt: PROMPT, stopWhen: stepCountIs(9) });
const earlyStop = { thresholds: [2], stopAt: 3 };
const HOUR = 3_600_000;

// A person has a day to answer, so after an hour nothing but the call's timeout can end the wait.
describe.each(["generateText", "streamText", "agent.generate"])("%s stops waiting at its timeout", (way) => {
  async function timesAsked(settings) {
    const timers = [];
    const timeout = vi
      .spyOn(AbortSignal, "timeout")
      .mockImplementation(() => timers[timers.push(new AbortController()) - 1].signal);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void [vi.useRealTimers(), timeout.mockRestore()]);
    const onStuck = vi.fn(() => {
      vi.advanceTimersByTime(HOUR);
      for (const timer of timers) timer.abort(new DOMException("too slow", "TimeoutError"));
      return never();
    });
    // The SDK rejects or ends its stream, where its own timer is one that a test can advance.
    await call(way, { ...settings, onError() {} }, { ...earlyStop, onStuck }).catch((error) => {
      expect(error.name).toMatch(/Timeout|Abort|NoOutput/);
    });
    return onStuck.mock.calls.length;
  }

  it.each([HOUR, { totalMs: HOUR }])("of %j, between steps", async (timeout) => {
    expect(await timesAsked({ ...settingsFor(lookingUp), timeout })).toBe(1);
  });

  it("for a step, before the first request", async () => {
    const earlier = await call(way, { ...settingsFor(lookingUp), stopWhen: stepCountIs(3) }, earlyStop);
    const messages = [{ role: "user", content: PROMPT }, ...earlier.messages];
    expect(await timesAsked({ ...settingsFor(lookingUp), messages, timeout: { stepMs: HOUR } })).toBe(1);
  });

  it.runIf(way === "streamText")("for a step, after a cut", async () => {
    const runaway = settingsFor(() => [{ type: "text", text: RUNAWAY_TEXT }]);
    expect(await timesAsked({ ...runaway, timeout: { stepMs: HOUR } })).toBe(1);
  });
});
