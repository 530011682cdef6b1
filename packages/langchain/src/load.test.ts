import { setImmediate } from "node:timers/promises";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { say } from "../test/agents.ts";
import { GUARD_KINDS, guardedAgent } from "../test/guards.ts";

/** LangGraph alone needs minutes for a thousand runs of each story, so set `UNLOOP_TEST_RUNS=1000` to have them. */
const RUNS = Number(process.env.UNLOOP_TEST_RUNS ?? 30);
const REFUNDING_RUNS = Number(process.env.UNLOOP_TEST_RUNS ?? 4);

/** Does what the first message says. Every run makes the same first call, so shared evidence would stop them all. */
class ScriptedModel extends BaseChatModel {
  _llmType() {
    return "scripted";
  }

  bindTools() {
    return this;
  }

  async _generate(messages) {
    await setImmediate();
    const step = messages.filter(AIMessage.isInstance).length;
    const task = messages[0].text;
    if (task === "fail" && step === 2) throw new Error("provider down");
    if (task === "refund") return replyWith(step < 20 ? [{ id: `call_${step}`, name: "refund", args: {} }] : []);
    const calls = task === "work" && step > 0 ? [] : [{ id: `call_${step}`, name: "lookup", args: {} }];
    return replyWith(calls);
  }
}

function replyWith(calls) {
  return { generations: [{ text: "", message: new AIMessage({ content: "Counting.", tool_calls: calls }) }] };
}

describe.each(GUARD_KINDS)("one %s", { timeout: 800_000 }, (kind) => {
  /** Only the guard's state for a run holds on to its info, so a collected info shows that the state is gone. */
  function setUp() {
    const runs = [];
    const scope = (run) => void runs.push(new WeakRef(run));
    const options = { thresholds: [2], stopAt: 3, store: new Map(), scope, isInterrupt: () => false };
    const lookup = (_, { metadata, configurable }) => {
      if (metadata.langgraph_step > 2) configurable.abort?.();
      return "12 crates";
    };
    const tools = [tool(lookup, { name: "lookup", description: "Looks up.", schema: z.object({}) })];
    function liveRuns() {
      globalThis.gc();
      return runs.filter((run) => run.deref()).length;
    }
    return {
      runs,
      liveRuns,
      ...guardedAgent(kind, "http://127.0.0.1", options, { model: new ScriptedModel({}), tools }),
    };
  }

  it(`stops exactly the looping half of ${RUNS} concurrent runs, and keeps nothing of them`, async () => {
    const { runs, liveRuns, send } = setUp();
    const tasks = times(RUNS, (index) => (index % 2 ? "loop" : "work"));
    const stopped = await Promise.all(tasks.map(async (task) => (await send(say(task))).stopped));
    expect(stopped).toEqual(tasks.map((task) => task === "loop"));
    expect(runs).toHaveLength(RUNS);
    await expect.poll(liveRuns, { timeout: 20_000 }).toBe(0);
    expect((await send(say("loop"))).stopped).toBe(true);
  });

  it(`runs one refund in each of ${REFUNDING_RUNS} concurrent runs that try it 20 times`, async () => {
    let refunds = 0;
    const tools = [
      tool(() => `refund ${++refunds} sent`, { name: "refund", description: "Pays.", schema: z.object({}) }),
    ];
    // Without stops, every run makes all its attempts.
    const options = { mode: "remind", tools: { refund: { maxIdentical: 1 } } };
    const { send } = guardedAgent(kind, "http://127.0.0.1", options, { model: new ScriptedModel({}), tools });
    const runs = await Promise.all(times(REFUNDING_RUNS, () => send(say("refund"))));
    expect(runs.map(({ messages }) => messages.length)).toEqual(times(REFUNDING_RUNS, () => 42));
    expect(refunds).toBe(REFUNDING_RUNS);
  });

  it("keeps nothing of runs that fail, are aborted, or whose stream is left unread", async () => {
    const { runs, liveRuns, agent, config, send } = setUp();
    // Not `rejects`, which keeps the error, and with it every object on its stack.
    const endings = [
      async () => expect(await send(say("fail")).catch(String)).toContain("provider down"),
      async () => {
        const controller = new AbortController();
        const abortable = { signal: controller.signal, configurable: { abort: () => controller.abort() } };
        expect(await send(say("loop"), abortable).catch(String)).toMatch(/abort/i);
      },
      async () => {
        for await (const update of await agent.stream(say("work"), config)) if (update.tools) break;
      },
    ];
    await Promise.all(times(15, (index) => endings[index % 3]()));
    expect(runs).toHaveLength(15);
    await expect.poll(liveRuns, { timeout: 20_000 }).toBe(0);
    expect((await send(say("loop"))).stopped).toBe(true);
  });
});
