import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import {
  ANSWER,
  LAST_ANSWER,
  lookup,
  NO,
  remindedAfter,
  replies,
  textOf,
  times,
  unansweredCalls,
  YES,
} from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { providerStrategy, toolRetryMiddleware, toolStrategy } from "langchain";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { agentAt, RUNNERS, say } from "../../test/agents.ts";
import { countsOf, looping, RUNAWAY, serve, THREAD } from "../../test/stories.ts";
import { formatReport, loopGuardMiddleware } from "../index.ts";

const guarded = (url, options, params) => agentAt(url, { middleware: [loopGuardMiddleware(options)], ...params });
const kept = () => ({ checkpointer: new MemorySaver() });

it("uses up none of recursionLimit", async () => {
  const [bare, withGuard] = [await serve(looping(30)), await serve(looping(30))];
  await expect(agentAt(bare.url).invoke(say())).rejects.toThrow("Recursion limit");
  await expect(guarded(withGuard.url, { mode: "remind" }).invoke(say())).rejects.toThrow("Recursion limit");
  expect(withGuard.requests).toHaveLength(bare.requests.length);
});

it("does not cut without end in remind mode, where no stop comes", async () => {
  const { url, requests } = await serve({ model: replies(times(12, () => ({ text: RUNAWAY.text }))) });
  await RUNNERS["stream tokens"](guarded(url, { mode: "remind" }), say(), THREAD);
  expect(requests.length).toBeLessThan(12);
});

it("stops an A,B cycle within the default recursionLimit", async () => {
  const { url } = await serve({ model: replies(times(20, (step) => lookup(step % 2 ? "pallets" : "crates"))) });
  expect((await guarded(url).invoke(say())).loopGuard.stopped).toBe(true);
});

it("keeps evidence and reminders out of the result, and clears loopGuard for the next turn", async () => {
  const { url } = await serve({
    model: (request, index) => (index < 11 ? looping().model(request, index) : { text: ANSWER }),
  });
  const agent = guarded(url, {}, kept());
  const first = await agent.invoke(say(), THREAD);
  expect(Object.keys(first).sort()).toEqual(["loopGuard", "messages"]);
  expect(first.messages.map(({ text }) => text).join()).not.toContain("[unloop]");
  expect((await agent.invoke(say("Thanks."), THREAD)).loopGuard).toEqual({
    outcome: "clear",
    stopped: false,
    findings: [],
  });
});

it("leaves tool errors to the middleware around it", async () => {
  const { url, toolRuns } = await serve({ ...looping(1), tool: () => Promise.reject(new Error("locked")) });
  const middleware = [toolRetryMiddleware({ maxRetries: 2, initialDelayMs: 1 }), loopGuardMiddleware()];
  const { messages } = await agentAt(url, { middleware }).invoke(say());
  expect([toolRuns.length, messages.at(-1).text]).toEqual([3, ANSWER]);
});

describe("the last step", () => {
  const ending = (last) => ({ model: (request) => (request.toolsOff ? last : lookup("crates")) });

  it.each([
    ["the model calls a tool anyway", ending(lookup("crates")), {}, 11],
    [
      "the request fails",
      { model: (_, index) => (index < 10 ? lookup("crates") : { status: 500 }) },
      { onError() {} },
      12,
    ],
    ["the model says nothing", ending({ text: " " }), {}, 11],
    ["wrapUp is false", looping(), { wrapUp: false }, 10],
  ])("gives way to the report, and runs no tool, when %s", async (_, script, options, calls) => {
    const { url, requests, toolRuns } = await serve(script);
    const { messages, loopGuard } = await guarded(url, options).invoke(say());
    expect([messages.at(-1).text, requests.length, toolRuns.length]).toEqual([
      formatReport(loopGuard.report),
      calls,
      10,
    ]);
  });

  it("gives way to the report when it runs away too", async () => {
    const { url } = await serve({ model: () => RUNAWAY });
    const { messages, loopGuard } = await RUNNERS["stream tokens"](guarded(url), say(), THREAD);
    expect(messages.at(-1).text).toBe(formatReport(loopGuard.report));
  });
});

describe.each([
  ["providerStrategy", providerStrategy, () => ({ text: '{"crates": 12}' })],
  [
    "toolStrategy",
    toolStrategy,
    ({ tools }) => ({ calls: [{ tool: tools.at(-1).function.name, input: { crates: 12 } }] }),
  ],
])("responseFormat with %s", (_, strategy, answer) => {
  const params = () => ({ responseFormat: strategy(z.object({ crates: z.number() })) });

  const answeringAfter = (steps) => ({
    model: (request, index) => (index < steps ? lookup("crates") : answer(request)),
  });

  it.each([
    [1, "clear"],
    [3, "stuck"],
  ])("gives the structured response after %i equal steps, as %s", async (steps, outcome) => {
    const { url, requests } = await serve(answeringAfter(steps));
    const result = await guarded(url, {}, params()).invoke(say());
    expect(result).toMatchObject({ structuredResponse: { crates: 12 }, loopGuard: { outcome, stopped: false } });
    expect(requests).toHaveLength(steps + 1);
  });

  it("gives a stopped run the report and no structured response, not even that of the turn before", async () => {
    const { url, toolRuns } = await serve({
      model: (request, index) => (index % 11 === 0 ? answer(request) : lookup("crates")),
    });
    const agent = guarded(url, {}, { ...params(), ...kept() });
    expect((await agent.invoke(say(), THREAD)).structuredResponse).toEqual({ crates: 12 });
    const { messages, loopGuard, structuredResponse } = await agent.invoke(say("Count again."), THREAD);
    expect([loopGuard.outcome, structuredResponse, toolRuns.length]).toEqual(["stopped", undefined, 10]);
    expect(messages.at(-1).text).toBe(formatReport(loopGuard.report));
  });
});

describe("interrupt: true", () => {
  async function interrupted(options) {
    const server = await serve(looping(13));
    const agent = guarded(server.url, { interrupt: true, ...options }, kept());
    const { __interrupt__: interrupts } = await agent.invoke(say(), THREAD);
    return { ...server, agent, interrupts, resume: (resume) => agent.invoke(new Command({ resume }), THREAD) };
  }

  it("carries the report, and tells onVerdict of the stop once", async () => {
    const onVerdict = vi.fn();
    const { interrupts, requests, resume } = await interrupted({ onVerdict });
    expect(interrupts).toMatchObject([
      { value: { type: "unloop", report: { blocker: expect.stringContaining("12 crates") } } },
    ]);
    expect(requests).toHaveLength(10);
    await resume({ choice: "stop" });
    expect(countsOf(onVerdict)).toEqual([3, 5, 8, 10]);
  });

  it.each([
    ["said no", NO],
    ["failed", { status: 400 }],
  ])("keeps the verdict that was shown after the judge %s, though it would now say yes", async (_, first) => {
    const answers = [first];
    const { url, questions } = await serve({ ...looping(13), judge: () => answers.shift() ?? YES });
    const agent = guarded(url, { interrupt: true, onError() {} }, kept());
    const shown = (await agent.invoke(say(), THREAD)).__interrupt__[0].value;
    expect((await agent.invoke(null, THREAD)).__interrupt__[0].value).toEqual(shown);
    const { loopGuard } = await agent.invoke(new Command({ resume: { choice: "stop" } }), THREAD);
    expect([loopGuard.outcome, loopGuard.report, questions.length]).toEqual(["stopped", shown.report, 1]);
  });

  it("keeps that verdict in an agent that is a node of another graph", async () => {
    const answers = [NO];
    const { url, questions } = await serve({ ...looping(13), judge: () => answers.shift() ?? YES });
    const worker = guarded(url, { interrupt: true }).graph;
    const graph = new StateGraph(MessagesAnnotation).addNode("worker", worker).addEdge(START, "worker").compile(kept());
    await graph.invoke(say(), THREAD);
    const { messages } = await graph.invoke(new Command({ resume: { choice: "stop" } }), THREAD);
    expect([messages.at(-1).text, questions.length]).toEqual([expect.stringContaining("unloop stopped"), 1]);
  });

  it("resumes with guidance", async () => {
    const { requests, resume } = await interrupted();
    const { messages, loopGuard } = await resume({ choice: "guide", text: "Ask the night shift." });
    expect(textOf(requests[10].messages.at(-1))).toMatch(/^the warehouse has 12 crates\n\n.*Ask the night shift.$/);
    expect([messages.at(-1).text, loopGuard.stopped]).toEqual([ANSWER, false]);
  });

  it("resumes with the pattern allowed", async () => {
    const { requests, resume } = await interrupted();
    expect((await resume({ choice: "allow" })).messages.at(-1).text).toBe(ANSWER);
    expect(remindedAfter(requests)).toEqual([3, 5, 8]);
  });

  it("resumes with a stop, which is remembered", async () => {
    const store = new Map();
    const { resume } = await interrupted({ store, scope: "user-1" });
    const { messages, loopGuard } = await resume({ choice: "stop" });
    expect([messages.at(-1).text, loopGuard.stopped, store.size]).toEqual([LAST_ANSWER, true, 1]);
  });

  it("takes a new message in place of a decision", async () => {
    const { agent, requests } = await interrupted();
    const { loopGuard } = await agent.invoke(say("Look again."), THREAD);
    expect([loopGuard.stopped, requests.flatMap(unansweredCalls)]).toEqual([false, []]);
  });

  it("with no checkpointer, reports that once and stops", async () => {
    const onError = vi.fn();
    const { url } = await serve(looping());
    expect((await guarded(url, { interrupt: true, onError }).invoke(say())).loopGuard.stopped).toBe(true);
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(/checkpointer/i)]);
  });
});

it("keeps a reply that earned a stop when a person then gives guidance", async () => {
  const blocked = { text: "I need the password." };
  const { url, requests } = await serve({ model: ({ raw }) => (raw.includes("hunter2") ? { text: ANSWER } : blocked) });
  const agent = guarded(url, { onStuck: () => ({ choice: "guide", text: "It is hunter2." }) }, kept());
  let { messages } = await agent.invoke(say(), THREAD);
  while (messages.at(-1).text !== ANSWER && requests.length < 20) {
    ({ messages } = await agent.invoke(say("Continue.", { automated: true }), THREAD));
  }
  expect(messages.slice(-2).map(({ text }) => text)).toEqual([blocked.text, ANSWER]);
  await agent.invoke(say("Thanks."), THREAD);
  expectStablePrefix(requests);
});
