import { HumanMessage } from "@langchain/core/messages";
import { Annotation, END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createSupervisor } from "@langchain/langgraph-supervisor";
import { ANSWER, lookup, refund, remindersIn, replies, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { createAgent } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { agentAt, modelAt, say } from "../test/agents.ts";
import { GUARD_KINDS, guardedAgent } from "../test/guards.ts";
import { serve, THREAD } from "../test/stories.ts";
import { AgentStuckError, LoopGuardCallbackHandler, loopGuardMiddleware } from "./index.ts";

const GOODS = "crates pallets drums sacks barrels cartons reels bales kegs tubs totes bins jars tins vats".split(" ");
const newWork = (turn) => `The ${GOODS[turn % GOODS.length]} are counted: ${12 + 7 * turn} of them.`;
const sameTask = (turn) => (turn % 2 ? "This is for the counter to do." : "This is for the checker to do.");

async function guard(graph, options) {
  const onOutcome = vi.fn();
  const callbacks = [new LoopGuardCallbackHandler({ ...options, onOutcome })];
  const ending = await graph.invoke(say("Count the stock."), { ...THREAD, callbacks }).catch((error) => error);
  return { ending, loopGuard: onOutcome.mock.lastCall[0] };
}

describe.each(["last_message", "full_history"])("createSupervisor with %s", (outputMode) => {
  async function supervise(workerScript, options, middleware = []) {
    const transfer = { calls: [{ tool: "transfer_to_counter", input: {} }] };
    const models = { boss: replies(times(15, () => transfer)), worker: workerScript.model };
    const turns = { boss: 0, worker: 0 };
    const model = (request) => models[request.model](request, turns[request.model]++);
    const server = await serve({ ...workerScript, model });
    const worker = modelAt(server.url, { model: "worker" });
    const agents = [agentAt(server.url, { name: "counter", model: worker, middleware }).graph];
    const graph = createSupervisor({ agents, llm: modelAt(server.url, { model: "boss" }), outputMode }).compile();
    return { ...server, turns, ...(await guard(graph, options)) };
  }
  const afterCall = (call) => (_, index) => (index % 2 ? { text: newWork(index >> 1) } : call(index >> 1));

  it.each([
    ["answers at once", { model: (_, turn) => ({ text: newWork(turn) }) }],
    ["reads the same guide first", { model: afterCall(() => lookup("guide")) }],
  ])("finishes 15 different tasks for a worker that %s", async (_, script) => {
    const { ending, loopGuard, turns } = await supervise(script);
    expect(loopGuard).toMatchObject({ outcome: "clear" });
    expect([ending.messages.at(-1).text, turns.boss]).toEqual([ANSWER, 16]);
  });

  it("finishes them when the worker has the middleware", async () => {
    const onVerdict = vi.fn();
    const script = { model: (_, turn) => ({ text: `Task ${turn + 1} is done.` }) };
    const { ending } = await supervise(script, { onVerdict }, [loopGuardMiddleware({ onVerdict })]);
    expect([ending.messages.at(-1).text, onVerdict.mock.calls]).toEqual([ANSWER, []]);
  });

  it("reminds and stops when the worker hands the same task back each time", async () => {
    const { ending, loopGuard, requests } = await supervise({ model: () => ({ text: sameTask(0) }) });
    expect([AgentStuckError.isInstance(ending), loopGuard.outcome]).toEqual([true, "stopped"]);
    expect(requests.flatMap(remindersIn)).not.toEqual([]);
  });

  it("pays a refund once when the worker is given it again", async () => {
    const options = { tools: { refund: { maxIdentical: 1 } }, onError: vi.fn() };
    const { toolRuns } = await supervise({ model: afterCall(() => refund("A1")) }, options);
    expect([toolRuns.length, options.onError.mock.calls]).toEqual([1, []]);
  });
});

const AUTOMATED = { unloop: { automated: true } };
const REPLIES = {
  AIMessage: (reply) => reply,
  "HumanMessage({ name })": ({ content }, name) => new HumanMessage({ content, name }),
  "HumanMessage under a title": ({ text }, name) =>
    new HumanMessage({ content: `Result: ${text}`, name: `Chief_${name}` }),
  "an automated HumanMessage": ({ content }, name) =>
    new HumanMessage({ content, name: `Chief_${name}`, additional_kwargs: AUTOMATED }),
};
const TURNS = 24;

/** Two agents take turns. With `router`, a node asks a model before each turn and saves nothing of its reply. */
function team(model, passOn, { middleware = [], router } = {}) {
  const State = Annotation.Root({ ...MessagesAnnotation.spec, turn: Annotation(), stopped: Annotation() });
  const worker =
    (name) =>
    async ({ messages, turn = 0 }) => {
      const result = await createAgent({ model, middleware }).invoke({ messages });
      return { messages: [passOn(result.messages.at(-1), name)], turn: turn + 1, stopped: result.loopGuard?.stopped };
    };
  const route = async ({ messages }) => void (await router?.invoke([...messages, ["human", "Who is next?"]]));
  const next = ({ turn = 0, stopped }) => (stopped || turn === TURNS ? END : ["counter", "checker"][turn % 2]);
  return new StateGraph(State)
    .addNode("router", route)
    .addNode("counter", worker("counter"))
    .addNode("checker", worker("checker"))
    .addEdge(START, "router")
    .addConditionalEdges("router", next)
    .addEdge("counter", "router")
    .addEdge("checker", "router")
    .compile();
}

const saying = (textOf) => serve({ model: (_, turn) => ({ text: textOf(turn) }) });

describe.each(Object.keys(REPLIES))("workers that reply as %s", (style) => {
  it("are reminded and stopped by the handler when they pass a task back and forth", async () => {
    const { url, requests } = await saying(sameTask);
    const { ending, loopGuard } = await guard(team(modelAt(url), REPLIES[style]));
    expect(ending).toBeInstanceOf(AgentStuckError);
    const reminders = loopGuard.findings.filter(({ action }) => action === "remind");
    expect(reminders).not.toEqual([]);
    expect(requests.at(-1).raw.split("[unloop]")).toHaveLength(reminders.length + 1);
    expectStablePrefix(requests);
  });

  it("finish new work under the handler", async () => {
    const { url, requests } = await saying(newWork);
    const { loopGuard } = await guard(team(modelAt(url), REPLIES[style]));
    expect([loopGuard.outcome, requests.length]).toEqual(["clear", TURNS]);
  });

  // The middleware sees one worker's call at a time, and nothing there tells such a message from a person's.
  if (style === "HumanMessage under a title") return;

  it.each([
    ["are reminded and stopped", sameTask, true],
    ["finish new work", newWork, false],
  ])("%s under the middleware", async (_, textOf, isLoop) => {
    const { url, requests } = await saying(textOf);
    const graph = team(modelAt(url), REPLIES[style], { middleware: [loopGuardMiddleware()] });
    const { stopped } = await graph.invoke(say("Count the stock."), THREAD);
    expect([stopped, requests.flatMap(remindersIn).length > 0]).toEqual([isLoop, isLoop]);
  });
});

it.each([
  ["stops a task that is passed back and forth", sameTask, "stopped"],
  ["finishes new work", newWork, "clear"],
])("%s under a router that saves nothing", async (_, textOf, outcome) => {
  const [workers, boss] = [await saying(textOf), await serve({ model: () => lookup("next") })];
  const graph = team(modelAt(workers.url), REPLIES["HumanMessage({ name })"], { router: modelAt(boss.url) });
  expect((await guard(graph)).loopGuard.outcome).toBe(outcome);
  expect(workers.requests.some(({ raw }) => raw.includes("[unloop]"))).toBe(outcome === "stopped");
});

it("gets a reminder on another agent's reply through OpenAI's Responses client", async () => {
  const { url, requests, refusals } = await saying(sameTask);
  await guard(team(modelAt(url, { useResponsesApi: true }), REPLIES.AIMessage));
  expect([requests.at(-1).raw.includes("[unloop]"), refusals]).toEqual([true, []]);
});

it.each(GUARD_KINDS)("%s: takes people with names for people", async (kind) => {
  const { url, toolRuns } = await serve({ model: (_, index) => (index % 2 ? { text: ANSWER } : refund("A1")) });
  const options = { tools: { refund: { maxIdentical: 1 } }, budget: { steps: 4 } };
  const { send } = guardedAgent(kind, url, options, { checkpointer: new MemorySaver() });
  for (const name of ["ann", "bob", "cy"]) {
    const messages = times(12, () => new HumanMessage({ content: "Refund A1, please.", name }));
    expect((await send({ messages })).loopGuard.outcome).toBe("clear");
  }
  expect(toolRuns).toHaveLength(3);
});
