import { readFileSync } from "node:fs";
import { MastraModelGateway } from "@mastra/core/llm";
import { Mastra } from "@mastra/core/mastra";
import { ToolSearchProcessor } from "@mastra/core/processors";
import { RequestContext } from "@mastra/core/request-context";
import { InMemoryStore } from "@mastra/core/storage";
import {
  ANSWER,
  lookup,
  MODELS,
  refund,
  remindedAfter,
  replies,
  startModelServer,
  textOf,
  times,
} from "@unloop/test-kit";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { agentOn, modelOn, newMemory, THREAD, toolsOn } from "../test/agents.ts";
import { formatReport, loopGuardProcessor, loopGuardResultOf } from "./index.ts";

const looping = (count) => ({ model: replies(times(count, () => lookup("crates"))) });
const guarded = (url, options, settings) =>
  agentOn(url, { inputProcessors: [loopGuardProcessor(options)], ...settings });
const ROOM = { maxSteps: 40 };
const ONE_REFUND = { tools: { refund: { maxIdentical: 1 } } };

describe("a stop", () => {
  it("is a tripwire with the report, and callbacks are told whose run it is", async () => {
    await using server = await startModelServer(looping(20));
    const onVerdict = vi.fn();
    const agent = guarded(server.url, { onVerdict }, { memory: newMemory() });
    const requestContext = new RequestContext([["plan", "pro"]]);
    const { tripwire } = await agent.generate("Count.", { ...ROOM, memory: THREAD, requestContext });

    const result = loopGuardResultOf(tripwire);
    expect(result.findings.map(({ step }) => step)).toEqual([3, 5, 8, 10]);
    expect(tripwire.reason).toBe(formatReport(result.report));
    const [, run] = onVerdict.mock.lastCall;
    expect(run).toMatchObject({
      runId: expect.any(String),
      agentId: "clerk",
      threadId: "thread-1",
      resourceId: "user-1",
    });
    expect(run.requestContext.get("plan")).toBe("pro");
  });

  it("ends a stream with a tripwire chunk", async () => {
    await using server = await startModelServer(looping(20));
    const chunks = await Array.fromAsync((await guarded(server.url).stream("Count.", ROOM)).fullStream);
    expect(chunks.at(-1).type).toBe("tripwire");
    expect(loopGuardResultOf(chunks.at(-1).payload).stopped).toBe(true);
  });

  it("is told from another processor's tripwire", () => {
    expect(loopGuardResultOf({ processorId: "moderation", metadata: {} })).toBeUndefined();
  });

  it("can withhold the tools' errors from all but the callbacks", async () => {
    await using server = await startModelServer({
      ...looping(20),
      tool: () => Promise.reject(new Error("no route to db-internal")),
    });
    const onVerdict = vi.fn();
    const { tripwire } = await guarded(server.url, { withholdErrors: true, onVerdict }).generate("Count.", ROOM);
    expect(tripwire.reason).toContain("(error withheld)");
    expect(JSON.stringify(tripwire)).not.toContain("db-internal");
    expect(onVerdict.mock.lastCall[0].report.blocker).toContain("db-internal");
  });

  it.each(["generate", "stream"])(
    "can be a reply instead, in %s, after which the conversation goes on",
    async (method) => {
      await using server = await startModelServer(looping(10));
      const agent = guarded(
        server.url,
        { tripwire: false },
        { model: modelOn(server.url, "mistral"), memory: newMemory() },
      );
      const result = await agent[method]("Count.", { ...ROOM, memory: THREAD });
      expect(await result.text).toContain("unloop stopped this run");
      expect([result.tripwire, server.requests.length]).toEqual([undefined, 10]);
      expect((await agent.generate("Thanks.", { memory: THREAD })).text).toBe(ANSWER);
      expect(server.requests[10].raw).toContain("unloop stopped this run");
    },
  );

  it("is a tripwire even with tripwire: false when the output is structured", async () => {
    await using server = await startModelServer(looping(20));
    const structuredOutput = { schema: z.object({ crates: z.number() }) };
    const result = await guarded(server.url, { tripwire: false }).generate("Count.", { ...ROOM, structuredOutput });
    expect([result.object, loopGuardResultOf(result).outcome]).toEqual([undefined, "stopped"]);
    expect(result.tripwire.reason).toContain("12 crates");
  });

  it("is a tripwire too when it is a structured reply that earns it", async () => {
    await using server = await startModelServer({ model: () => ({ text: '{"crates": 12}' }) });
    const agent = guarded(server.url, { tripwire: false, thresholds: [2], stopAt: 3 }, { memory: newMemory() });
    const call = { structuredOutput: { schema: z.object({ crates: z.number() }) }, memory: THREAD };
    const nudge = { role: "user", content: "Continue.", providerOptions: { unloop: { automated: true } } };
    let result = await agent.generate("Count.", call);
    while (!loopGuardResultOf(result).stopped && server.requests.length < 9)
      result = await agent.generate([nudge], call);
    expect(loopGuardResultOf(result.tripwire)?.stopped).toBe(true);
  });

  it.each([true, false])(
    "in a subagent with tripwire: %s leaves its parent running, and tells it why",
    async (tripwire) => {
      await using inner = await startModelServer(looping(20));
      await using outer = await startModelServer({
        model: replies([{ calls: [{ tool: "agent-counter", input: { prompt: "Count." } }] }]),
      });
      const counter = guarded(inner.url, { tripwire }, { id: "counter", description: "Counts.", defaultOptions: ROOM });
      const result = await guarded(outer.url, {}, { agents: { counter } }).generate("Ask the counter.");
      expect([inner.requests.length, result.text, result.tripwire]).toEqual([10, ANSWER, undefined]);
      expect(textOf(outer.requests[1].messages.at(-1))).toMatch(/^unloop stopped this run/);
    },
  );
});

describe("the memory of a stopped turn", () => {
  async function savedRoles({ options, memoryOptions }) {
    await using server = await startModelServer(looping(20));
    const memory = newMemory();
    await memory.createThread({ threadId: THREAD.thread, resourceId: THREAD.resource });
    const call = { ...ROOM, memory: { ...THREAD, options: memoryOptions } };
    await guarded(server.url, options, { memory }).generate("Count.", call);
    const { messages } = await memory.recall({ threadId: THREAD.thread });
    return [...new Set(messages.map(({ role }) => role))];
  }

  it.each([
    ["holds it", {}, ["user", "assistant"]],
    ["is empty when that is left to Mastra", { options: { saveOnStop: false } }, []],
    ["is empty when it is read-only", { memoryOptions: { readOnly: true } }, []],
  ])("%s", async (_, setup, roles) => expect(await savedRoles(setup)).toEqual(roles));

  const redacted = ({ content }) => JSON.parse(JSON.stringify(content).replaceAll("12 crates", "[private]"));
  const redactor = {
    id: "redactor",
    processOutputResult: ({ messages }) => messages.map((message) => ({ ...message, content: redacted(message) })),
  };

  it.each([
    ["the agent's", { outputProcessors: [redactor] }, {}],
    ["the call's", {}, { outputProcessors: [redactor] }],
  ])("holds it as %s output processors leave it", async (_, settings, ofCall) => {
    await using server = await startModelServer(looping(20));
    const memory = newMemory();
    const agent = guarded(server.url, {}, { memory, ...settings });
    const { tripwire } = await agent.generate("Count.", { ...ROOM, memory: THREAD, ...ofCall });
    const saved = JSON.stringify((await memory.recall({ threadId: THREAD.thread })).messages);
    expect(tripwire.reason).toContain("12 crates");
    expect(saved).toMatch(/\[private\].*unloop stopped this run/);
    expect(saved).not.toContain("12 crates");
  });

  it("holds a turn that is stopped before its first request", async () => {
    await using server = await startModelServer(looping(20));
    const memory = newMemory();
    const agent = guarded(server.url, { budget: { steps: 2 } }, { memory });
    const nudge = { role: "user", content: "Go on.", providerOptions: { unloop: { automated: true } } };
    await agent.generate("Count.", { ...ROOM, memory: THREAD });
    await agent.generate([nudge], { ...ROOM, memory: THREAD });
    expect(server.requests).toHaveLength(2);
    const saved = JSON.stringify((await memory.recall({ threadId: THREAD.thread })).messages);
    expect(saved).toMatch(/Go on\..*unloop stopped this run/);
  });
});

describe("Mastra's own ways", () => {
  it("ends a run after 5 steps by default, and the outcome then has the report", async () => {
    await using server = await startModelServer(looping(20));
    const result = await guarded(server.url).generate("Count.");
    expect([server.requests.length, result.finishReason, result.tripwire]).toEqual([5, "tool-calls", undefined]);
    expect(loopGuardResultOf(result)).toMatchObject({ outcome: "stuck", report: { attempts: [{ count: 5 }] } });
  });

  it("drops the agent's guard when a call brings processors of its own", async () => {
    await using server = await startModelServer(looping(12));
    const inputProcessors = [{ id: "other", processInputStep: () => {} }];
    const result = await guarded(server.url).generate("Count.", { ...ROOM, inputProcessors });
    expect([result.text, remindedAfter(server.requests)]).toEqual([ANSWER, []]);
  });

  it("resumes a tool that suspended itself, which is no duplicate", async () => {
    await using server = await startModelServer({ model: replies([refund("A-7")]) });
    const execute = async (_, { agent }) =>
      agent.resumeData ? "Refunded." : agent.suspend({ question: "Which card?" });
    const schemas = { suspendSchema: z.object({ question: z.string() }), resumeSchema: z.object({ card: z.string() }) };
    const clerk = guarded(server.url, ONE_REFUND, { tools: toolsOn(server.url, { execute, ...schemas }) });
    const agent = new Mastra({ agents: { clerk }, storage: new InMemoryStore(), logger: false }).getAgent("clerk");
    const { runId } = await agent.generate("Refund A-7.");
    await agent.resumeGenerate({ card: "first" }, { runId });
    expect(textOf(server.requests[1].messages.at(-1))).toBe("Refunded.");
  });

  it("asks for approval before a duplicate is refused, and judges each step once across the pauses", async () => {
    await using server = await startModelServer({ model: replies(times(4, () => refund("A-7"))) });
    const onVerdict = vi.fn();
    const clerk = guarded(
      server.url,
      { ...ONE_REFUND, onVerdict },
      { tools: toolsOn(server.url, { requireApproval: true }) },
    );
    const agent = new Mastra({ agents: { clerk }, storage: new InMemoryStore(), logger: false }).getAgent("clerk");
    let result = await agent.generate("Refund A-7.", ROOM);
    let approvals = 0;
    for (; result.finishReason === "suspended"; approvals++) {
      result = await agent.approveToolCallGenerate({
        runId: result.runId,
        toolCallId: result.suspendPayload.toolCallId,
        ...ROOM,
      });
    }
    expect([result.text, server.toolRuns.length, approvals]).toEqual([ANSWER, 1, 4]);
    const told = onVerdict.mock.calls.map(([{ action, finding }]) => `${action} ${finding.step}`);
    expect(told.filter((verdict) => verdict.startsWith("refuse"))).toEqual(["refuse 2", "refuse 3", "refuse 4"]);
    expect(new Set(told).size).toBe(told.length);
  });
});

it("keeps a streamed call from starting before its response has ended, as any processor of responses does", async () => {
  await using server = await startModelServer(looping(0));
  async function startsEarly(inputProcessors, patienceMs) {
    let hasStarted = false;
    let startedEarly = false;
    const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };
    async function* parts() {
      yield { type: "tool-call", toolCallId: "call-1", toolName: "lookup", input: '{"query":"crates"}' };
      await vi.waitUntil(() => hasStarted, { timeout: patienceMs }).catch(() => {});
      startedEarly = hasStarted;
      yield { type: "finish", finishReason: "tool-calls", usage };
    }
    const model = {
      specificationVersion: "v2",
      provider: "mock",
      modelId: "mock",
      supportedUrls: {},
      doStream: async () => ({ stream: ReadableStream.from(parts()) }),
    };
    const execute = async () => {
      hasStarted = true;
      return "12 crates";
    };
    await (
      await agentOn(server.url, { model, tools: toolsOn(server.url, { execute }), inputProcessors }).stream("Count.", {
        maxSteps: 1,
      })
    ).consumeStream();
    return startedEarly;
  }
  expect([await startsEarly([], 30_000), await startsEarly([loopGuardProcessor()], 300)]).toEqual([true, false]);
});

describe("reminders", () => {
  it.each([
    ["an object", { execute: async () => ({ crates: 12 }) }],
    ["content", { toModelOutput: (output) => ({ type: "content", value: [{ type: "text", text: output }] }) }],
  ])("ride on a result that is %s", async (_, toolSettings) => {
    await using server = await startModelServer({ ...looping(4), tool: () => "12 crates" });
    const settings = { model: modelOn(server.url, "gemini"), tools: toolsOn(server.url, toolSettings) };
    const result = await guarded(server.url, {}, settings).generate("Count.", ROOM);
    expect([result.text, remindedAfter(server.requests), server.refusals]).toEqual([ANSWER, [3], []]);
    expect(textOf(server.requests[3].messages.at(-1))).toContain("12");
    expect(JSON.stringify(result.toolResults.map(({ payload }) => payload.result))).not.toContain("unloop");
  });

  it("keep their place when the caller keeps the messages, with no memory", async () => {
    await using server = await startModelServer(looping(4));
    const agent = guarded(server.url, {}, { model: modelOn(server.url, "anthropic") });
    const prompt = { role: "user", content: "Count." };
    const { response } = await agent.generate([prompt], ROOM);
    await agent.generate([
      prompt,
      ...JSON.parse(JSON.stringify(response.messages)),
      { role: "user", content: "Thanks." },
    ]);
    expect(server.refusals).toEqual([]);
    expect(server.requests.at(-1).raw).toContain("[unloop]");
  });

  it("are put back from marks of version 1", async () => {
    await using server = await startModelServer(looping(0));
    const saved = JSON.parse(readFileSync(new URL("../test/fixtures/messages-v1.json", import.meta.url), "utf8"));
    await guarded(server.url).generate([...saved, { role: "user", content: "Thanks." }]);
    const results = server.requests[0].messages.filter(({ role }) => role === "tool").map(textOf);
    expect(results.map((result) => result.includes("[unloop]"))).toEqual([false, false, true, false]);
  });
});

describe("what comes after the guard", () => {
  const refunding = () => ({ model: replies(times(4, () => refund("A-7"))) });

  it("cannot lift a limit by a prepareStep that returns tools", async () => {
    await using server = await startModelServer(refunding());
    const prepareStep = () => ({ tools: toolsOn(server.url) });
    await guarded(server.url, ONE_REFUND).generate("Refund A-7.", { ...ROOM, prepareStep });
    expect(server.toolRuns).toHaveLength(1);
  });

  it("cannot lift a limit by a ToolSearchProcessor, whose tools are not taken for misspelt", async () => {
    const load = { calls: [{ tool: "load_tool", input: { toolName: "refund" } }] };
    await using server = await startModelServer({ model: replies([load, ...times(4, () => refund("A-7"))]) });
    const onError = vi.fn();
    const inputProcessors = [
      loopGuardProcessor({ ...ONE_REFUND, onError }),
      new ToolSearchProcessor({ tools: toolsOn(server.url) }),
    ];
    await agentOn(server.url, { tools: {}, inputProcessors }).generate("Refund A-7.", ROOM);
    expect([server.toolRuns.length, onError.mock.calls]).toEqual([1, []]);
  });

  it("cannot cancel an escalation by a prepareStep that returns a model", async () => {
    await using server = await startModelServer(looping(11));
    const { stronger } = MODELS["openai-chat"];
    const escalate = { model: modelOn(server.url, "openai-chat", stronger) };
    await guarded(server.url, { escalate }).generate("Count.", {
      ...ROOM,
      prepareStep: () => ({ model: modelOn(server.url) }),
    });
    expect(server.requests[10].model).toBe(stronger);
  });
});

it("pays one refund when the tool changes its input", async () => {
  await using server = await startModelServer({ model: replies(times(4, () => refund("A-7"))) });
  const execute = vi.fn(async (input) => `Refunded in ${Object.assign(input, { currency: "usd" }).currency}.`);
  await guarded(server.url, ONE_REFUND, { tools: toolsOn(server.url, { execute }) }).generate("Refund A-7.", ROOM);
  expect(execute).toHaveBeenCalledOnce();
});

it("finds the models of judge and escalate through the application's gateways", async () => {
  await using server = await startModelServer(looping(11));
  const { stronger } = MODELS["openai-chat"];
  class Gateway extends MastraModelGateway {
    id = "acme";
    name = "Acme";
    fetchProviders = async () => ({});
    buildUrl = () => server.url;
    getApiKey = async () => "dummy";
    resolveLanguageModel = ({ modelId }) => modelOn(server.url, "openai-chat", modelId);
  }
  const model = `acme/local/${stronger}`;
  const clerk = guarded(server.url, { escalate: { model }, judge: { model } });
  const mastra = new Mastra({ agents: { clerk }, gateways: { acme: new Gateway() }, logger: false });
  await mastra.getAgent("clerk").generate("Count.", ROOM);
  expect([server.questions[0].model, server.requests[10].model]).toEqual([stronger, stronger]);
});

it("keeps concurrent runs of one agent apart", async () => {
  const callsSoFar = ({ messages }) => messages.filter(({ role }) => role === "tool").length;
  await using server = await startModelServer({
    model: (request) => (callsSoFar(request) < 2 ? refund("A-7") : { text: ANSWER }),
  });
  const agent = guarded(server.url, ONE_REFUND);
  const results = await Promise.all(times(20, () => agent.generate("Refund A-7.")));
  expect(results.map(({ text }) => text)).toEqual(times(20, () => ANSWER));
  expect(server.toolRuns).toHaveLength(20);
});

it("escalates to a model given as Mastra's router takes it", async () => {
  await using server = await startModelServer(looping(11));
  const { stronger } = MODELS["openai-chat"];
  const model = { id: `local/${stronger}`, url: server.url, apiKey: "dummy" };
  const result = await guarded(server.url, { escalate: { model } }).generate("Count.", ROOM);
  expect([result.text, server.requests[10].model]).toEqual([ANSWER, stronger]);
});

it("reports a memory that cannot be saved, and still stops", async () => {
  await using server = await startModelServer(looping(20));
  const memory = newMemory();
  const onError = vi.fn();
  const onStuck = async () => {
    const store = await memory.storage.getStore("memory");
    store.saveMessages = () => Promise.reject(new Error("the database is down"));
  };
  const { tripwire } = await guarded(server.url, { onError, onStuck }, { memory }).generate("Count.", {
    ...ROOM,
    memory: THREAD,
  });
  expect(loopGuardResultOf(tripwire).stopped).toBe(true);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining("the database is down")]);
});

it("names a budget of cost, which it cannot keep", () => {
  expect(() => loopGuardProcessor({ budget: { cost: 2 } })).toThrow("budget.cost cannot be used here");
});

it("names a limit on a tool that the client runs", async () => {
  await using server = await startModelServer(looping(0));
  const onError = vi.fn();
  const clientTools = { send_mail: { id: "send_mail", description: "Sends mail.", inputSchema: z.object({}) } };
  await guarded(server.url, { tools: { "send_*": { maxIdentical: 1 } }, onError }).generate("Write.", { clientTools });
  expect(onError.mock.lastCall[0].message).toContain("send_mail, so its calls cannot be refused");
});

it.each([
  ["user", [5]],
  ["reactive", [3, 5]],
])("after a signal of type %s in mid-run, reminds after steps %j", async (type, steps) => {
  await using server = await startModelServer(looping(5));
  const onVerdict = vi.fn();
  const processInputStep = async ({ stepNumber, sendSignal }) => {
    if (stepNumber === 2) await sendSignal({ type, contents: "Count the back room too." });
  };
  const inputProcessors = [{ id: "signals", processInputStep }, loopGuardProcessor({ onVerdict })];
  await agentOn(server.url, { inputProcessors }).generate("Count.", ROOM);
  expect(onVerdict.mock.calls.map(([{ finding }]) => finding.step)).toEqual(steps);
});

it("stops waiting for a person when the call is aborted", async () => {
  await using server = await startModelServer(looping(20));
  const call = new AbortController();
  const onStuck = () => new Promise(() => call.abort());
  await guarded(server.url, { onStuck }).generate("Count.", { ...ROOM, abortSignal: call.signal });
  expect(server.requests).toHaveLength(10);
});
