import { RemoveMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { createGuard } from "@unloop/core";
import {
  ANSWER,
  lookup,
  RUNAWAY_TEXT,
  remindedAfter,
  remindersIn,
  replies,
  times,
  unansweredCalls,
} from "@unloop/test-kit";
import { createMiddleware, modelRetryMiddleware, summarizationMiddleware } from "langchain";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { agentAt, modelAt, say } from "../test/agents.ts";
import { GUARD_KINDS, guardedAgent } from "../test/guards.ts";
import { countsOf, lookups, looping, serve } from "../test/stories.ts";
import { toEvents } from "./events.ts";

const lookupTool = (run) => tool(run, { name: "lookup", description: "Looks up.", schema: z.object({}) });

describe.each(GUARD_KINDS)("%s", (kind) => {
  it("picks up a loop from earlier messages, and tells only of the step that is still open", async () => {
    const before = await serve(looping(7));
    const { messages } = await agentAt(before.url).invoke(say());
    const { url, requests } = await serve(looping());
    const onVerdict = vi.fn();
    const saved = messages.slice(0, 11).map((message) => new message.constructor({ ...message, id: undefined }));
    const { stopped } = await guardedAgent(kind, url, { onVerdict }).send({ messages: saved });
    expect([stopped, countsOf(onVerdict)]).toEqual([true, [5, 8, 10]]);
    expect(remindersIn(requests[0])).toHaveLength(1);
  });

  it("reminds automated prompts that get the same reply, with no checkpointer", async () => {
    const { url, requests } = await serve({ model: () => ({ text: "I need the password." }) });
    const { send } = guardedAgent(kind, url);
    let turn = await send(say());
    while (!turn.stopped && requests.length < 20) {
      turn = await send({ messages: [...turn.messages, ...say("Continue.", { automated: true }).messages] });
    }
    expect(turn.stopped).toBe(true);
    expect(requests.flatMap(remindersIn)).not.toEqual([]);
  });

  it("gives the model another try at an automated prompt after a stop", async () => {
    const { url } = await serve({ model: (_, index) => (index < 10 ? lookup("crates") : { text: ANSWER }) });
    const { send } = guardedAgent(kind, url, {}, { checkpointer: new MemorySaver() });
    expect((await send(say())).stopped).toBe(true);
    const next = await send(say("Check the alerts.", { automated: true }));
    expect([next.stopped, next.messages.at(-1).text]).toEqual([false, ANSWER]);
  });

  it("leaves a conversation that replays to the findings given live", async () => {
    const { url } = await serve(looping(23));
    const [onVerdict, replayed, onReminder] = [vi.fn(), vi.fn(), vi.fn()];
    const decisions = [{ choice: "guide", text: "Ask the night shift." }];
    const options = { onVerdict, onStuck: () => decisions.shift() };
    const { agent, config, send } = guardedAgent(kind, url, options, { checkpointer: new MemorySaver() });
    await send(say());
    const saved = JSON.parse(JSON.stringify((await agent.getState(config)).values.messages));
    const guard = createGuard({ onVerdict: replayed });
    for (const event of toEvents(saved, { onReminder })) guard.observe(event);
    expect(countsOf(onVerdict)).toEqual([3, 5, 8, 10, 3, 5, 8, 10]);
    expect(replayed.mock.calls.map(([{ finding }]) => finding)).toEqual(
      onVerdict.mock.calls.map(([{ finding }]) => finding),
    );
    expect([guard.status().steps, onReminder.mock.calls.length]).toEqual([20, 6]);
  });

  describe("with summaries", () => {
    async function summarizing(script, keep) {
      const [agent, summarizer] = [await serve(script), await serve({ model: () => ({ text: "Counting stock." }) })];
      const model = modelAt(summarizer.url);
      const middleware = [summarizationMiddleware({ model, trigger: { messages: 12 }, keep: { messages: keep } })];
      const { stopped } = await guardedAgent(kind, agent.url, {}, { middleware }).send(say());
      return { stopped, reminders: agent.requests.flatMap(remindersIn), summaries: summarizer.requests.length };
    }

    it.each([2, 4])("lets the model read again what a summary took from it, keeping %i messages", async (keep) => {
      const aisles = times(6, (aisle) => lookup(`aisle ${aisle}`));
      const script = {
        model: replies([...aisles, ...aisles.slice(0, 4)]),
        tool: ({ input }) => `the stock list of ${input.query} is long`,
      };
      expect(await summarizing(script, keep)).toMatchObject({ stopped: false, reminders: [] });
    });

    it.each([2, 4])("stops a loop that outlasts them, keeping %i messages", async (keep) => {
      const run = await summarizing(looping(30), keep);
      expect(run.stopped).toBe(true);
      expect(run.summaries).toBeGreaterThan(1);
    });
  });

  it("gives each subagent its own evidence", async () => {
    const child = await serve({
      model: ({ messages }, index) => (messages.length < 5 ? lookup("crates") : { text: `Hall ${index} is counted.` }),
    });
    const parent = await serve({ model: replies(times(4, (hall) => lookup(`hall ${hall}`))) });
    const onVerdict = vi.fn();
    const subagent = guardedAgent(kind, child.url, { onVerdict }).agent;
    const tools = [lookupTool(async () => (await subagent.invoke(say())).messages.at(-1).text)];
    await guardedAgent(kind, parent.url, { onVerdict }, { tools }).send(say());
    expect([child.toolRuns.length, onVerdict.mock.calls]).toEqual([8, []]);
  });

  it("takes a call that blocks for a minute as a wait", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const { url, requests } = await serve(looping(12));
    const tools = [lookupTool(() => vi.setSystemTime(Date.now() + 60_000) && "no change")];
    await guardedAgent(kind, url, {}, { tools }).send(say());
    expect([requests.length, remindedAfter(requests)]).toEqual([13, []]);
  });

  it("does not read an early result again as the run goes on", async () => {
    let [results, reads] = [0, 0];
    const readsSoFar = [];
    const aisles = replies(times(8, (aisle) => lookup(`aisle ${aisle}`)));
    const { url } = await serve({ model: (request, index) => readsSoFar.push(reads) && aisles(request, index) });
    const first = new ToolMessage({ content: "aisle 0 is full", tool_call_id: "call_0_0" });
    // Neither the graph nor the provider client looks at a result's status.
    Object.defineProperty(first, "status", { enumerable: false, get: () => void reads++ });
    const tools = [lookupTool(() => (results++ === 0 ? first : `aisle ${results} is full`))];
    await guardedAgent(kind, url, {}, { tools }).send(say());
    expect(reads).toBeGreaterThan(0);
    expect(reads).toBe(readsSoFar[2]);
  });

  it("stops a loop of which trimming leaves only the last step in the state", async () => {
    const { url } = await serve(looping(30));
    const beforeModel = ({ messages }) => ({
      messages: messages.slice(1, -2).map(({ id }) => new RemoveMessage({ id })),
    });
    const middleware = [createMiddleware({ name: "Trimming", beforeModel })];
    expect((await guardedAgent(kind, url, {}, { middleware }).send(say())).stopped).toBe(true);
  });

  it("ends as recovered when a tool that returns directly follows a reminder", async () => {
    const { url } = await serve({ model: replies([...lookups(3), { calls: [{ tool: "submit", input: {} }] }]) });
    const submit = tool(() => "Submitted.", { name: "submit", schema: z.object({}), returnDirect: true });
    const { send } = guardedAgent(kind, url, {}, { tools: [lookupTool(() => "12 crates"), submit] });
    const { loopGuard } = await send(say());
    expect([loopGuard.outcome, loopGuard.report]).toEqual(["recovered", undefined]);
  });

  describe("faults", () => {
    const fail = () => Promise.reject(new Error("out of order"));

    it.each([
      [
        "onVerdict",
        {
          onVerdict: () => {
            throw new Error("out of order");
          },
        },
      ],
      ["onStuck", { onStuck: fail }],
      ["store", { store: { get: fail, set: fail }, scope: "user-1", onStuck: () => ({ choice: "stop" }) }],
      ["decision", { onStuck: () => ({ choice: "perhaps" }) }],
    ])("reports a failing %s once, and guards as before", async (name, options) => {
      const { url, requests } = await serve(looping());
      const onError = vi.fn();
      const { stopped } = await guardedAgent(kind, url, { ...options, onError }).send(say());
      expect([stopped, remindedAfter(requests)]).toEqual([true, [3, 5, 8]]);
      expect(onError).toHaveBeenCalledExactlyOnceWith(
        expect.objectContaining({ message: expect.stringContaining(name) }),
        expect.objectContaining({ threadId: "thread-1" }),
      );
    });

    it("counts a step once, and sends the same request, when the provider's failure is retried", async () => {
      const { url, requests } = await serve({ model: replies([...lookups(3), { status: 500 }, ...lookups(2)]) });
      const onVerdict = vi.fn();
      const middleware = [modelRetryMiddleware({ initialDelayMs: 1 })];
      await guardedAgent(kind, url, { onVerdict }, { middleware }).send(say());
      expect(countsOf(onVerdict)).toEqual([3, 5]);
      expect(remindersIn(requests[3])).toHaveLength(1);
      expect(requests[4].raw).toBe(requests[3].raw);
    });

    it("forgets what a dropped stream said, so that its retries do not look like circling", async () => {
      const start = { text: RUNAWAY_TEXT.slice(0, 700), drop: true };
      const { url } = await serve({ model: replies(times(8, () => start)) });
      const onVerdict = vi.fn();
      const middleware = [modelRetryMiddleware({ initialDelayMs: 1, backoffFactor: 0, maxRetries: 8 })];
      const { messages } = await guardedAgent(kind, url, { onVerdict }, { middleware }).send(say(), {
        runner: "stream tokens",
      });
      expect([messages.at(-1).text, onVerdict.mock.calls]).toEqual([ANSWER, []]);
    });

    it("passes on an abort in mid-step, and goes on from there with the evidence", async () => {
      const controller = new AbortController();
      const { url, requests } = await serve({
        model(request, index) {
          if (index === 3) controller.abort();
          return looping().model(request, index);
        },
      });
      const onError = vi.fn();
      const { send } = guardedAgent(kind, url, { onError }, { checkpointer: new MemorySaver() });
      await expect(send(say(), { signal: controller.signal })).rejects.toThrow(/abort/i);
      expect((await send(null)).stopped).toBe(true);
      expect(requests[4].raw).toBe(requests[3].raw);
      expect(requests.filter((request) => !request.toolsOff)).toHaveLength(11);
      expect([requests.flatMap(unansweredCalls), onError.mock.calls]).toEqual([[], []]);
    });
  });
});
