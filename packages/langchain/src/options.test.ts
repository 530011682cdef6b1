import { setTimeout } from "node:timers/promises";
import { InMemoryStore, interrupt, MemorySaver } from "@langchain/langgraph";
import { ANSWER, lookup, remindedAfter } from "@unloop/test-kit";
import { createMiddleware } from "langchain";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { say } from "../test/agents.ts";
import { GUARD_KINDS, guardedAgent } from "../test/guards.ts";
import { looping, serve } from "../test/stories.ts";
import { LoopGuardCallbackHandler, loopGuardMiddleware } from "./index.ts";

it.each([
  [() => new LoopGuardCallbackHandler({ thresholds: [1] }), "thresholds must be whole numbers of 2 or more"],
  [() => new LoopGuardCallbackHandler({ wrapUp: false }), '"wrapUp" is not an option'],
  [() => loopGuardMiddleware({ store: new InMemoryStore() }), "store needs a scope"],
  [() => new LoopGuardCallbackHandler({ escalate: { model: "openai:gpt-5" } }), "escalate cannot be used here"],
  [() => new LoopGuardCallbackHandler({ deliver: "message" }), "deliver cannot be used here"],
  [() => new LoopGuardCallbackHandler({ budget: { cost: 1 } }), "budget.cost cannot be used here"],
  [() => loopGuardMiddleware({ budget: { cost: 1 } }), "budget.cost cannot be used here"],
  [() => loopGuardMiddleware({ isInterrupt: true }), "isInterrupt must be a function"],
  [() => loopGuardMiddleware({ interrupt: true, onStuck: () => {} }), "leave one of them out"],
])("refuses bad options at creation (%#)", (create, message) => {
  expect(create).toThrow(message);
});

describe.each(GUARD_KINDS)("%s", (kind) => {
  it("keeps one user's stop from another's runs", async () => {
    const store = new InMemoryStore();
    const options = { store, scope: (run) => run.metadata.user, onStuck: () => ({ choice: "stop" }) };
    async function firstReminderFor(user) {
      const { url, requests } = await serve(looping());
      await guardedAgent(kind, url, options).send(say(), { metadata: { user } });
      return remindedAfter(requests)[0];
    }
    expect([await firstReminderFor("a"), await firstReminderFor("b"), await firstReminderFor("a")]).toEqual([3, 3, 2]);
    const items = await store.search(["unloop", "history"]);
    expect(items.map(({ key }) => key)).toEqual(["unloop:a", "unloop:b"]);
    expect(JSON.stringify(items)).not.toContain("crates");
  });

  it("lets an abort end the wait for a person", async () => {
    const { url, requests } = await serve(looping());
    const controller = new AbortController();
    const onStuck = () => new Promise(() => controller.abort());
    const run = guardedAgent(kind, url, { onStuck }).send(say(), { signal: controller.signal });
    await expect(run).rejects.toThrow(/abort/i);
    await setTimeout(50);
    expect(requests).toHaveLength(10);
  });

  it("reminds and reports in the caller's own words", async () => {
    const { url, requests } = await serve(looping());
    const wording = { reminder: "Probier etwas anderes.", stop: "Hör auf.", report: "Ich komme nicht weiter." };
    const { agent, config } = guardedAgent(kind, url, { wording, ...(kind === "middleware" && { wrapUp: false }) });
    const ending = await agent.invoke(say(), config).then(
      ({ messages }) => messages.at(-1).text,
      (error) => error.message,
    );
    expect(ending).toBe(wording.report);
    expect(requests[9].raw.split(wording.reminder)).toHaveLength(4);
    expect(requests[9].raw).not.toContain("unloop");
  });

  it.each(["messages", "events"])("keeps the judge's words out of a stream of %s", async (way) => {
    const { url, questions } = await serve({ ...looping(11), judge: () => ({ text: "Yes, it is deliberate." }) });
    const { agent, config } = guardedAgent(kind, url);
    const stream =
      way === "events"
        ? agent.streamEvents(say(), { ...config, version: "v2" })
        : agent.stream(say(), { ...config, streamMode: "messages" });
    const streamed = JSON.stringify(await Array.fromAsync(await stream));
    expect([questions.length, streamed.includes("Yes, it")]).toEqual([1, false]);
  });

  it.each([
    ["answered", looping(4)],
    ["was stopped", looping()],
    ["failed", { model: (_, index) => (index < 4 ? lookup("crates") : { status: 400 }) }],
  ])("does not remember a run that %s when its shared signal is aborted later", async (_, script) => {
    const { url } = await serve(script);
    const [shared, isInterrupt] = [new AbortController(), vi.fn(() => true)];
    await guardedAgent(kind, url, { isInterrupt }).send(say(), { signal: shared.signal }).catch(String);
    shared.abort();
    expect(isInterrupt).not.toHaveBeenCalled();
  });

  it.each([
    ["paused for a person", () => interrupt("May it run?")],
    ["died in a tool", () => Promise.reject(new Error("out of order"))],
  ])("does not remember a run that %s when its shared signal is aborted later", async (_, end) => {
    const { url, requests } = await serve(looping());
    const wrapToolCall = (request, next) => (requests.length < 5 ? next(request) : end());
    const params = { checkpointer: new MemorySaver(), middleware: [createMiddleware({ name: "End", wrapToolCall })] };
    const [shared, isInterrupt] = [new AbortController(), vi.fn(() => true)];
    await guardedAgent(kind, url, { isInterrupt }, params).send(say(), { signal: shared.signal }).catch(String);
    shared.abort();
    expect([requests.length, isInterrupt.mock.calls]).toEqual([5, []]);
  });

  describe.each(["model", "tool"])("an abort during a %s call", (during) => {
    const STOP_BUTTON = new Error("stop button");

    async function abortAt(step, reason, options) {
      const controller = new AbortController();
      const script = { ...looping(), tool: () => "the warehouse has 12 crates" };
      const { url } = await serve({
        ...script,
        [during](input, index) {
          if (index === step) controller.abort(reason);
          return script[during](input, index);
        },
      });
      const store = new Map();
      const { send } = guardedAgent(kind, url, { store, scope: "user-1", ...options });
      await expect(send(say(), { signal: controller.signal })).rejects.toThrow();
      return store;
    }

    it("is remembered when isInterrupt says that a person was behind it", async () => {
      const store = await abortAt(4, STOP_BUTTON, { isInterrupt: (reason) => reason === STOP_BUTTON });
      await expect.poll(() => store.size).toBe(1);
      const { url, requests } = await serve(looping(3));
      await guardedAgent(kind, url, { store, scope: "user-1" }).send(say());
      expect(remindedAfter(requests)[0]).toBe(2);
    });

    it.each([
      ["by default", 4, {}],
      ["when a client disconnects", 4, { isInterrupt: (reason) => reason === STOP_BUTTON }],
      ["in a healthy run", 1, { isInterrupt: () => true }],
    ])("is not remembered %s", async (_, step, options) => {
      const store = await abortAt(step, new Error("socket closed"), options);
      await setTimeout(50);
      expect(store.size).toBe(0);
    });
  });

  it("does not ask isInterrupt about a provider's failure", async () => {
    const { url } = await serve({ model: () => ({ status: 500 }) });
    const isInterrupt = vi.fn();
    await expect(guardedAgent(kind, url, { isInterrupt }).send(say())).rejects.toThrow("scripted failure");
    expect(isInterrupt).not.toHaveBeenCalled();
  });
});

describe("run.runId", () => {
  const runId = crypto.randomUUID();
  async function idsTold(kind, config) {
    const { url } = await serve(looping(5));
    const onVerdict = vi.fn();
    await guardedAgent(kind, url, { onVerdict }).send(say(), config);
    return onVerdict.mock.calls.map(([, run]) => run.runId);
  }

  it.each([
    ["handler", "runId", { runId }],
    ["middleware", "metadata.run_id", { runId, metadata: { run_id: runId } }],
    ["middleware", "configurable.run_id", { runId, configurable: { run_id: runId } }],
  ])("in the %s is the call's %s", async (kind, _, config) => {
    expect(await idsTold(kind, config)).toEqual([runId, runId]);
  });

  it("in the middleware is otherwise its own, since LangGraph shows a node no id of the graph's run", async () => {
    const [first, second] = await idsTold("middleware", { runId });
    expect([first === second, first === runId]).toEqual([true, false]);
  });
});

it("takes the models of judge and escalate by name", async () => {
  const { url, requests, questions } = await serve({
    model: ({ model }) => (model === "stronger" ? { text: ANSWER } : lookup("crates")),
  });
  vi.stubEnv("OPENAI_BASE_URL", url).stubEnv("OPENAI_API_KEY", "dummy");
  onTestFinished(() => void vi.unstubAllEnvs());
  const options = { judge: { model: "openai:judge" }, escalate: { model: "openai:stronger" } };
  const { messages } = await guardedAgent("middleware", url, options).send(say());
  expect([questions.map(({ model }) => model), requests.at(-1).model, messages.at(-1).text]).toEqual([
    ["judge"],
    "stronger",
    ANSWER,
  ]);
});
