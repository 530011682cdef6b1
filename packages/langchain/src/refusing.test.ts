import { tool } from "@langchain/core/tools";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { ANSWER, lookup, refund, replies, textOf, times } from "@unloop/test-kit";
import { createMiddleware, humanInTheLoopMiddleware, summarizationMiddleware, toolRetryMiddleware } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { agentAt, modelAt, say } from "../test/agents.ts";
import { GUARD_KINDS, guardedAgent } from "../test/guards.ts";
import { lookups, serve } from "../test/stories.ts";
import { loopGuardMiddleware } from "./index.ts";

const ONE_REFUND = { tools: { refund: { maxIdentical: 1 } } };
const together = (...steps) => ({ calls: steps.flatMap((step) => step.calls) });
const failing = () => ({ model: replies([refund("A1")]), tool: () => Promise.reject(new Error("locked")) });
const passThrough = () => createMiddleware({ name: "PassThrough", wrapToolCall: (request, next) => next(request) });
const approving = () => humanInTheLoopMiddleware({ interruptOn: { refund: true } });

/** Answers every request for approval in the same way, each time with a new guard, as another process would. */
async function decideAll(start, type) {
  let { agent, config } = start();
  let result = await agent.invoke(say(), config);
  while (result.__interrupt__) {
    const decisions = result.__interrupt__[0].value.actionRequests.map(() => ({ type }));
    ({ agent, config } = start());
    result = await agent.invoke(new Command({ resume: { decisions } }), config);
  }
  return result;
}

describe.each(GUARD_KINDS)("%s with maxIdentical", (kind) => {
  it("gives a tool's error to the model as it would be without the guard", async () => {
    const [bare, guarded] = [await serve(failing()), await serve(failing())];
    await agentAt(bare.url).invoke(say());
    await guardedAgent(kind, guarded.url, ONE_REFUND).send(say());
    expect(guarded.requests.map(({ raw }) => raw)).toEqual(bare.requests.map(({ raw }) => raw));
  });

  it("leaves a tool's error fatal where other middleware makes it so", async () => {
    const { url } = await serve(failing());
    await expect(guardedAgent(kind, url, ONE_REFUND, { middleware: [passThrough()] }).send(say())).rejects.toThrow(
      "locked",
    );
  });

  it("lets toolRetryMiddleware try a failed call again", async () => {
    const { url, toolRuns } = await serve(failing());
    const middleware = [toolRetryMiddleware({ maxRetries: 2, initialDelayMs: 1 })];
    await guardedAgent(kind, url, ONE_REFUND, { middleware }).send(say());
    expect(toolRuns).toHaveLength(3);
  });

  it("does not end the run with a refusal where tools' errors are fatal", async () => {
    const { url, toolRuns, requests } = await serve({ model: replies(times(2, () => refund("A1"))) });
    const { messages } = await guardedAgent(kind, url, ONE_REFUND, { middleware: [passThrough()] }).send(say());
    expect([toolRuns.length, messages.at(-1).text]).toEqual([1, ANSWER]);
    expect(textOf(requests[2].messages.at(-1))).toContain("[unloop]");
  });

  it("refuses a duplicate that a person approved, in a new process", async () => {
    const steps = [together(refund("A1"), refund("A1")), refund("A1"), refund("B2")];
    const { url, toolRuns } = await serve({ model: replies(steps) });
    const checkpointer = new MemorySaver();
    const start = () => guardedAgent(kind, url, ONE_REFUND, { checkpointer, middleware: [approving()] });
    expect((await decideAll(start, "approve")).messages.at(-1).text).toBe(ANSWER);
    expect(toolRuns.flatMap(({ input }) => Object.values(input))).toEqual(["A1", "B2"]);
  });

  it("tells the model of the refusal, and not of a failure, under toolRetryMiddleware", async () => {
    const { url, toolRuns, requests } = await serve({ model: replies(times(2, () => refund("A1"))) });
    const tried = vi.fn((request, next) => next(request));
    const middleware = [toolRetryMiddleware(), createMiddleware({ name: "Counting", wrapToolCall: tried })];
    const { messages } = await guardedAgent(kind, url, ONE_REFUND, { middleware }).send(say());
    expect([toolRuns.length, textOf(requests[2].messages.at(-1))]).toEqual([1, messages.at(-2).text]);
    expect(messages.at(-2).text).toMatch(/^\[unloop\]/);
    expect(tried.mock.calls.length).toBeLessThanOrEqual(2);
  });

  it("pays once in a run that resumes at the tool itself, and tells of each verdict once", async () => {
    const { url, toolRuns } = await serve({ model: replies([...lookups(3), ...times(2, () => refund("A1"))]) });
    const wrapToolCall = (request, next) => interrupt("May it run?") && next(request);
    const params = { checkpointer: new MemorySaver(), middleware: [createMiddleware({ name: "Pause", wrapToolCall })] };
    const onVerdict = vi.fn();
    const { agent, config } = guardedAgent(kind, url, { ...ONE_REFUND, onVerdict }, params);
    let result = await agent.invoke(say(), config);
    while (result.__interrupt__) result = await agent.invoke(new Command({ resume: "yes" }), config);
    expect(toolRuns.filter(({ tool }) => tool === "refund")).toHaveLength(1);
    expect(onVerdict.mock.calls.map(([{ finding }]) => finding.signal)).toEqual(["repeat", "duplicate"]);
  });

  it("pays once when the tool fills in its own arguments", async () => {
    const { url } = await serve({ model: replies(times(3, () => refund("A1"))) });
    const pay = vi.fn((input) => `refunded in ${Object.assign(input, { currency: "usd" }).currency}`);
    // With a JSON schema, the tool is given the very object that the reply holds.
    const tools = [tool(pay, { name: "refund", schema: { type: "object", properties: {} } })];
    await guardedAgent(kind, url, ONE_REFUND, { tools }).send(say());
    expect(pay).toHaveBeenCalledOnce();
  });

  it("remembers a call that a summary has since replaced", async () => {
    const steps = [refund("A1"), ...times(8, (aisle) => lookup(`aisle ${aisle}`)), refund("A1")];
    const { url, toolRuns } = await serve({ model: replies(steps), tool: ({ input }) => JSON.stringify(input) });
    const summarizer = await serve({ model: () => ({ text: "Counting stock." }) });
    const summaries = { model: modelAt(summarizer.url), trigger: { messages: 8 }, keep: { messages: 2 } };
    await guardedAgent(kind, url, ONE_REFUND, { middleware: [summarizationMiddleware(summaries)] }).send(say());
    expect(summarizer.requests.length).toBeGreaterThan(0);
    expect(toolRuns.filter(({ tool }) => tool === "refund")).toHaveLength(1);
  });
});

it.each([
  ["middleware", "knows of it", 1, []],
  ["handler", "says that it cannot know", 2, [expect.stringMatching(/maxIdentical.*summarised/)]],
])("when a summary took a refund away in an earlier invocation, the %s %s", async (kind, _, paid, faults) => {
  const aisles = times(8, (aisle) => lookup(`aisle ${aisle}`));
  const steps = [refund("A1"), ...aisles, { text: "So far, so good." }, refund("A1")];
  const { url, toolRuns } = await serve({ model: replies(steps), tool: ({ input }) => JSON.stringify(input) });
  const summarizer = await serve({ model: () => ({ text: "Counting stock." }) });
  const summaries = { model: modelAt(summarizer.url), trigger: { messages: 8 }, keep: { messages: 2 } };
  const params = { checkpointer: new MemorySaver(), middleware: [summarizationMiddleware(summaries)] };
  const onError = vi.fn();
  const { send } = guardedAgent(kind, url, { ...ONE_REFUND, onError }, params);
  await send(say());
  expect(onError).not.toHaveBeenCalled();
  await send(say("Continue.", { automated: true }));
  expect(toolRuns.filter(({ tool }) => tool === "refund")).toHaveLength(paid);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual(faults);
});

describe("the middleware, listed after humanInTheLoopMiddleware", () => {
  function starter(url) {
    const checkpointer = new MemorySaver();
    const agent = () => agentAt(url, { checkpointer, middleware: [approving(), loopGuardMiddleware(ONE_REFUND)] });
    return () => ({ agent: agent(), config: { configurable: { thread_id: "thread-1" } } });
  }

  it("spares the person a step whose every call is refused", async () => {
    const { url } = await serve({ model: replies(times(2, () => refund("A1"))) });
    const { agent, config } = starter(url)();
    await agent.invoke(say(), config);
    const result = await agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), config);
    expect([result.__interrupt__, result.messages.at(-1).text]).toEqual([undefined, ANSWER]);
  });

  it("sends one result for a refused call that the person also rejects", async () => {
    const { url, requests, refusals } = await serve({ model: replies([together(refund("A1"), refund("A1"))]) });
    await decideAll(starter(url), "reject");
    expect([requests[1].messages.filter(({ role }) => role === "tool").length, refusals]).toEqual([2, []]);
  });
});

it("uses one step of recursionLimit for each model call, in the middleware", async () => {
  const { url, requests } = await serve({
    model: (_, index) => lookup(`aisle ${index}`),
    tool: ({ input }) => `stock of ${input.query}`,
  });
  await expect(agentAt(url, { middleware: [loopGuardMiddleware(ONE_REFUND)] }).invoke(say())).rejects.toThrow(
    "Recursion",
  );
  expect(requests).toHaveLength(9);
});
