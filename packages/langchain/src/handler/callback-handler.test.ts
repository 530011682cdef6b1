import { setTimeout } from "node:timers/promises";
import { BaseLanguageModel } from "@langchain/core/language_models/base";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { RunnableLambda } from "@langchain/core/runnables";
import { tool } from "@langchain/core/tools";
import { Annotation, Command, MemorySaver } from "@langchain/langgraph";
import { ANSWER, lookup, RUNAWAY_TEXT, remindedAfter, remindersIn, replies, times, YES } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { humanInTheLoopMiddleware, modelRetryMiddleware, toolRetryMiddleware } from "langchain";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { agentAt, modelAt, RUNNERS, say, stateGraphAt } from "../../test/agents.ts";
import { countsOf, looping, RUNAWAY, serve, THREAD } from "../../test/stories.ts";
import { AgentStuckError, LoopGuardCallbackHandler, loopGuardMiddleware } from "../index.ts";

const guarded = (options) => ({ ...THREAD, callbacks: [new LoopGuardCallbackHandler(options)] });

describe("hand-built graphs", () => {
  const template = ChatPromptTemplate.fromMessages([
    ["system", "You count stock."],
    ["placeholder", "{messages}"],
  ]);
  const asState = (reply) => ({ messages: [reply] });
  const appendOnly = Annotation.Root({ messages: Annotation({ reducer: (all, added) => all.concat(added) }) });

  it.each([
    ["is a bare runnable", { node: (model) => template.pipe(model).pipe(asState) }],
    ["keeps messages that have no ids", { state: appendOnly }],
    [
      "copies the messages",
      {
        node: (model) => async (state) =>
          asState(await model.invoke(state.messages.map((message) => new message.constructor({ ...message })))),
      },
    ],
    [
      "joins a stream's chunks itself",
      {
        node: (model) => async (state) =>
          asState((await Array.fromAsync(await model.stream(state.messages))).reduce((all, next) => all.concat(next))),
      },
    ],
  ])("reminds and stops a graph whose model node %s", async (_, params) => {
    const { url, requests } = await serve(looping());
    const onVerdict = vi.fn();
    await expect(stateGraphAt(url, params).invoke(say(), guarded({ onVerdict }))).rejects.toThrow(AgentStuckError);
    expect(remindedAfter(requests)).toEqual([3, 5, 8]);
    expect(countsOf(onVerdict)).toEqual([3, 5, 8, 10]);
    expectStablePrefix(requests);
  });

  it("does not take a template's closing words for a person's message", async () => {
    const { url, requests } = await serve(looping());
    const node = (model) => async (state) => asState(await model.invoke([...state.messages, ["human", "What next?"]]));
    await expect(stateGraphAt(url, { node }).invoke(say(), guarded())).rejects.toThrow(AgentStuckError);
    expect(remindedAfter(requests)).toEqual([3, 5, 8]);
  });

  it("keeps counting while the node also asks a model about something else", async () => {
    const [agent, grader] = [await serve(looping()), await serve({ model: () => ({ text: "Relevant." }) })];
    const node = (model) => async (state) => {
      await modelAt(grader.url).invoke("Is this about stock?");
      return asState(await model.invoke(state.messages));
    };
    const onVerdict = vi.fn();
    await expect(stateGraphAt(agent.url, { node }).invoke(say(), guarded({ onVerdict }))).rejects.toThrow();
    expect(countsOf(onVerdict)).toEqual([3, 5, 8, 10]);
    expect(grader.requests.flatMap(remindersIn)).toEqual([]);
  });

  it("tells of each verdict once when the node first asks a model about the same messages", async () => {
    const [agent, grader] = [await serve(looping()), await serve({ model: () => ({ text: "Relevant." }) })];
    const node = (model) => async (state) => {
      await modelAt(grader.url).invoke(state.messages);
      return asState(await model.invoke(state.messages));
    };
    const onVerdict = vi.fn();
    const graph = stateGraphAt(agent.url, { node });
    await expect(graph.invoke(say(), guarded({ onVerdict }))).rejects.toThrow(AgentStuckError);
    expect([countsOf(onVerdict), remindedAfter(agent.requests)]).toEqual([
      [3, 5, 8, 10],
      [3, 5, 8],
    ]);
  });

  it("does not guard the judge's question when it was given to the model's constructor", async () => {
    const { url, questions } = await serve({ ...looping(12), judge: () => YES });
    const scope = vi.fn();
    const model = modelAt(url, { callbacks: [new LoopGuardCallbackHandler({ store: new Map(), scope })] });
    const { messages } = await stateGraphAt(url, { model }).invoke(say(), THREAD);
    // Each guarded call is a run of its own here, and asks for its scope.
    expect([messages.at(-1).text, questions.length, scope.mock.calls.length]).toEqual([ANSWER, 1, 13]);
  });

  it("guards a plain loop around a model, with no graph", async () => {
    const { url, requests } = await serve(looping());
    const model = modelAt(url).bindTools([{ name: "lookup", schema: z.object({ query: z.string() }) }]);
    const [messages, config] = [[new HumanMessage("How many crates?")], guarded()];
    async function loop() {
      const reply = await model.invoke(messages, config);
      messages.push(reply, new ToolMessage("12 crates", reply.tool_calls[0].id));
      await loop();
    }
    await expect(loop()).rejects.toThrow(AgentStuckError);
    expect(remindedAfter(requests)).toEqual([3, 5, 8]);
  });
});

describe("the caller's messages", () => {
  class SlowSaver extends MemorySaver {
    async put(...args) {
      await setTimeout(15);
      return super.put(...args);
    }
  }

  it.each([
    ["function", undefined],
    [
      "bare runnable",
      (model) =>
        RunnableLambda.from((s) => s.messages)
          .pipe(model)
          .pipe((r) => ({ messages: [r] })),
    ],
  ])("hold no reminder for a stream or a checkpointer, even while a %s calls the model", async (_, node) => {
    const streamed = [];
    const seenDuringCalls = [];
    const { url, requests } = await serve({
      async model(request, index) {
        await setTimeout(40);
        seenDuringCalls.push(...streamed.map((message) => message.content));
        return looping(6).model(request, index);
      },
      tool: () => '{"crates": 12}',
    });
    const graph = stateGraphAt(url, { node, checkpointer: new SlowSaver() });
    for await (const update of await graph.stream(say(), guarded())) streamed.push(...(update.tools?.messages ?? []));

    const checkpoints = await Array.fromAsync(graph.getStateHistory(THREAD));
    const saved = checkpoints.flatMap(({ values }) => values.messages ?? []).filter(ToolMessage.isInstance);
    expect(remindedAfter(requests)).toEqual([3, 5]);
    expect(new Set(seenDuringCalls)).toEqual(new Set(['{"crates": 12}']));
    expect(new Set(saved.map((message) => message.content))).toEqual(new Set(['{"crates": 12}']));
  });

  it("stay plain objects, and reach a healthy run's nodes as they are", async () => {
    const { url } = await serve(looping(4));
    const [made, given] = [new Set(), []];
    const node = (model) => async (state) => {
      given.push(state.messages.at(-1));
      return { messages: [await model.invoke(state.messages)] };
    };
    const spy = { handleLLMEnd: () => accessors.push(Object.getOwnPropertyDescriptor(given.at(-1), "content").get) };
    const accessors = [];
    const config = { ...THREAD, callbacks: [spy, new LoopGuardCallbackHandler()] };
    for await (const update of await stateGraphAt(url, { node }).stream(say(), config))
      made.add(update.tools?.messages[0]);
    // Only the result that carries the reminder is a copy.
    expect(given.slice(1).map((message) => made.has(message))).toEqual([true, true, false, true]);
    expect(accessors).toEqual(times(5, () => undefined));
  });

  it("carry a reminder to the model beside a screenshot, and tell screenshots apart", async () => {
    const screenshots = (pixels) => {
      const image = () => [{ type: "image", source_type: "base64", mime_type: "image/png", data: btoa(pixels()) }];
      return [tool(image, { name: "lookup", description: "Takes a screenshot.", schema: z.object({}) })];
    };
    const [still, moving] = [await serve(looping(4)), await serve(looping(4))];
    let frame = 0;
    const { messages } = await agentAt(still.url, { tools: screenshots(() => "still") }).invoke(say(), guarded());
    await agentAt(moving.url, { tools: screenshots(() => `frame ${frame++}`) }).invoke(say(), guarded());
    expect(remindedAfter(still.requests)).toEqual([3]);
    expect(messages.filter(ToolMessage.isInstance).map(({ content }) => content.length)).toEqual([1, 1, 1, 1]);
    expect(remindedAfter(moving.requests)).toEqual([]);
  });
});

it("leaves a model call to the middleware where there is both", async () => {
  const { url, requests } = await serve(looping());
  const onVerdict = vi.fn();
  const { loopGuard } = await agentAt(url, { middleware: [loopGuardMiddleware()] }).invoke(
    say(),
    guarded({ onVerdict }),
  );
  expect([loopGuard.stopped, remindersIn(requests[9]).length, onVerdict.mock.calls]).toEqual([true, 3, []]);
});

describe("stops", () => {
  it("goes on counting when a person approves each call, which makes each step a new run", async () => {
    const { url, requests } = await serve(looping());
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { lookup: true } })];
    const agent = agentAt(url, { middleware, checkpointer: new MemorySaver() });
    const onVerdict = vi.fn();
    const approve = () =>
      agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), guarded({ onVerdict }));
    await agent.invoke(say(), guarded({ onVerdict }));
    for (let step = 1; step < 10; step++) await approve();
    await expect(approve()).rejects.toThrow(AgentStuckError);
    expect(countsOf(onVerdict)).toEqual([3, 5, 8, 10]);
    expectStablePrefix(requests);
  });

  it("cuts a model that streams because it was made with streaming: true", async () => {
    // ChatOpenAI would download a tokenizer to estimate usage.
    const spy = vi.spyOn(BaseLanguageModel.prototype, "getNumTokens").mockResolvedValue(0);
    onTestFinished(() => spy.mockRestore());
    const { url, toolRuns } = await serve({ model: replies([RUNAWAY]) });
    const agent = agentAt(url, { model: modelAt(url, { streaming: true }) });
    await expect(agent.invoke(say(), guarded())).rejects.toThrow(AgentStuckError);
    expect(toolRuns).toEqual([]);
  });

  it.each(["stream tokens", "streamEvents v3"])("%s: stops at runaway reasoning, and asks nobody", async (runner) => {
    const { url, requests } = await serve({ model: replies([{ reasoning: RUNAWAY_TEXT, lingerMs: 5000 }]) });
    const onStuck = vi.fn();
    await expect(RUNNERS[runner](agentAt(url), say(), guarded({ onStuck }))).rejects.toThrow(AgentStuckError);
    await expect.poll(() => requests[0].closedEarly, { timeout: 4000 }).toBe(true);
    expect(onStuck).not.toHaveBeenCalled();
  });

  it("gets its stop past modelRetryMiddleware, which would turn it into a reply", async () => {
    const { url, requests } = await serve(looping());
    const onStuck = vi.fn();
    const agent = agentAt(url, { middleware: [modelRetryMiddleware({ initialDelayMs: 1 })] });
    await expect(agent.invoke(say(), guarded({ onStuck }))).rejects.toThrow(AgentStuckError);
    expect([requests.length, onStuck.mock.calls.length]).toEqual([10, 1]);
  });

  it.each([
    ["a loop", looping(), 11],
    ["runaway text", { model: () => RUNAWAY }, 1],
  ])("is not retried by a node's retryPolicy, for %s", async (_, script, nodeRuns) => {
    const { url } = await serve(script);
    const started = vi.fn();
    const node = (model) => async (state) => {
      started();
      return { messages: [await model.invoke(state.messages)] };
    };
    const graph = stateGraphAt(url, { node, retryPolicy: { initialInterval: 1, jitter: false } });
    await expect(RUNNERS["stream tokens"](graph, say(), guarded())).rejects.toThrow(AgentStuckError);
    expect(started).toHaveBeenCalledTimes(nodeRuns);
  });

  it.each([
    ["alone", []],
    ["under toolRetryMiddleware", [toolRetryMiddleware()]],
  ])("stops a subagent, whose parent gets the report as the tool's error, %s", async (_, middleware) => {
    const [parent, child] = [await serve({ model: replies([lookup("stock")]) }), await serve(looping())];
    const subagent = agentAt(child.url, { name: "counter" });
    const delegate = tool(() => subagent.invoke(say()), { name: "lookup", description: "Asks.", schema: z.object({}) });
    const onVerdict = vi.fn();
    const onOutcome = vi.fn();
    const agent = agentAt(parent.url, { tools: [delegate], middleware });
    const { messages } = await agent.invoke(say(), guarded({ onVerdict, onOutcome }));
    expect(onOutcome.mock.calls.map(([{ outcome }]) => outcome)).toEqual(["clear"]);
    expect(messages.at(-1).text).toBe(ANSWER);
    expect(messages.at(-2)).toMatchObject({ status: "error", content: expect.stringContaining("12 crates") });
    expect(onVerdict.mock.calls.map(([, run]) => run.metadata.lc_agent_name)).toEqual(times(4, () => "counter"));
  });

  it("knows its error from another installed copy", async () => {
    const { AgentStuckError: Copy } = await import("../agent-stuck-error.ts?copy");
    const error = new Copy({ difficulty: "A loop.", attempts: [], blocker: "None.", helpNeeded: "A hint." });
    expect([error instanceof AgentStuckError, AgentStuckError.isInstance(error)]).toEqual([false, true]);
    expect([new Error("other"), new AIMessage(""), null].some(AgentStuckError.isInstance)).toBe(false);
  });
});
