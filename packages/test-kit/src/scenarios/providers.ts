import { expect } from "vitest";
import type { Provider } from "../providers/protocol.ts";
import { MODELS } from "../providers/route.ts";
import type { Reply } from "../reply.ts";
import type { ModelRequest, Script } from "../script.ts";
import { ANSWER, LAST_ANSWER, lookup, RUNAWAY_TEXT, refund, replies, times } from "../scripts.ts";
import { remindersIn, textOf } from "../wire.ts";
import { rescuedBy } from "./escalating.ts";
import type { Host, Setup } from "./host.ts";
import { converse, expectStablePrefix, type Played, playTurn, stockOf } from "./play.ts";
import { ONE_REFUND } from "./refusing.ts";
import type { Scenario } from "./scenario.ts";

const NEXT_PROMPT = "And how many pallets?";
const NEXT_ANSWER = "There are 3 pallets.";
const GUIDANCE = "Ask the night shift.";

/** Each thing that the guard adds to a conversation, through each provider's client, and then a further turn. */
export function providerScenarios(host: Host, it: Scenario): void {
  for (const provider of host.providers) {
    scenariosOn(provider, host, it.titled(`${provider}: `));
  }
}

function scenariosOn(provider: Provider, host: Host, it: Scenario): void {
  /** Plays a turn and then a healthy one. `next` is the first request of that one. */
  function playAndGoOn(script: Script, setup: Partial<Setup> = {}): Promise<Played & { next: ModelRequest }> {
    let nextTurn: Reply[] | undefined;
    const model: Script["model"] = (request, index) => nextTurn?.shift() ?? script.model(request, index);
    return converse(host, { ...script, model }, { ...setup, provider }, async (conversation, server) => {
      const run = await playTurn(host, conversation, server);
      nextTurn = [lookup("pallets"), { text: NEXT_ANSWER }];
      await conversation.restart?.();
      expect(await conversation.send(NEXT_PROMPT)).toMatchObject({ stopped: false, text: NEXT_ANSWER });
      expect(new Set(server.requests.map((request) => request.provider))).toEqual(new Set([provider]));
      expectStablePrefix(server.requests);
      return { ...run, next: server.requests[run.requests.length] as ModelRequest };
    });
  }

  const twoCalls = ["crates", "drums"].map((query) => ({ tool: "lookup", input: { query } }));
  const looping = (count: number): Script => ({ model: replies(times(count, () => ({ calls: twoCalls }))) });

  it("reminds and stops", async () => {
    const run = await playAndGoOn(looping(14));
    expect(run).toMatchObject({ reminded: [3, 5, 8], steps: 10, stopped: true });
    if (!host.wrapsUp) return;
    expect(run.text).toBe(LAST_ANSWER);
    const results = run.requests[10]?.messages.filter((message) => message.role === "tool");
    expect(results, "the results in the request for a last answer").toHaveLength(20);
  });

  it.needing("decisions")("takes a person's guidance", async () => {
    const run = await playAndGoOn(looping(11), { decisions: [{ choice: "guide", text: GUIDANCE }] });
    expect(run).toMatchObject({ stopped: false, steps: 12, text: ANSWER });
    expect(run.requests[10]?.messages.map(textOf).join()).toContain(GUIDANCE);
    expect(run.next.messages.map(textOf).join()).toContain(GUIDANCE);
  });

  // OpenAI's own chat client does not pass reasoning on.
  const channels = provider === "openai-chat" ? ["text"] : ["text", "reasoning"];
  for (const channel of host.runaway === "judged" ? [] : channels) {
    it(`cuts runaway ${channel} after a step`, async () => {
      const runaway = { ...lookup("kegs"), reasoning: "I should count.", [channel]: RUNAWAY_TEXT, lingerMs: 5000 };
      const run = await playAndGoOn({ model: replies([lookup("crates"), runaway, lookup("drums")]), tool: stockOf });
      expect(run.requests[1]?.closedEarly).toBe(true);
      expect(run.stopped).toBe(host.runaway === "stops");
      if (host.runaway === "stops") return;
      expect(remindersIn(run.requests[2] as ModelRequest)).toHaveLength(1);
      expect(run.text).toContain(ANSWER);
    });
  }

  it.needing(
    "maxIdentical",
    "judge",
    "escalate",
  )("refuses, asks a judge and escalates", async () => {
    const { stronger: model } = MODELS[provider];
    const tool: Script["tool"] = (call, index) => (call.tool === "refund" ? "refunded" : stockOf(call, index));
    // The judge has no say over refused calls, so a plain loop follows the refusal.
    const stuck = rescuedBy(model, lookup("crates"));
    const refundsFirst: Script["model"] = (request, index) => (index < 2 ? refund("A1") : stuck(request, index));
    const script = { model: refundsFirst, tool };
    const run = await playAndGoOn(script, { options: ONE_REFUND, escalate: { model } });
    expect(run.toolRuns.filter((call) => call.tool === "refund")).toHaveLength(1);
    expect(run.requests.filter((request) => request.model === model)).toHaveLength(3);
    expect(run.questions).toMatchObject([{ provider, model: MODELS[provider].own }]);
    expect(run).toMatchObject({ stopped: false, text: ANSWER });
  });

  it.needing("budget.tokens")("stops at a budget of tokens", async () => {
    const model = replies(times(9, (aisle) => ({ ...lookup(`aisle ${aisle}`), usage: { input: 600, output: 400 } })));
    const run = await playAndGoOn({ model, tool: stockOf }, { options: { budget: { tokens: 3500 } } });
    expect(run).toMatchObject({ stopped: true, steps: 4 });
  });
}
