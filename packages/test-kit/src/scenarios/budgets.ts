import { expect } from "vitest";
import { ANSWER, lookup, replies, times } from "../scripts.ts";
import type { Host } from "./host.ts";
import { converse, looping, modelToTrimFor, PROMPT, play, stockOf } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const aisles = (count: number) => times(count, (aisle) => lookup(`aisle ${aisle}`));

export function budgetScenarios(host: Host, scenario: Scenario): void {
  const it = scenario.needing("budget.steps");

  it.brief("warns once near a budget of steps, and stops at it", async () => {
    const run = await play(host, { model: replies(aisles(14)), tool: stockOf }, { options: { budget: { steps: 10 } } });
    expect(run).toMatchObject({ stopped: true, steps: 10, signals: ["budget", "budget"] });
    expect(run.reminded).toHaveLength(1);
  });

  it("starts a new budget when a person writes", async () => {
    const model = replies([...aisles(3), { text: ANSWER }, ...aisles(6).slice(3)]);
    await converse(host, { model, tool: stockOf }, { options: { budget: { steps: 6 } } }, async (conversation) => {
      await conversation.send(PROMPT);
      expect(await conversation.send("And the other aisles?")).toMatchObject({ stopped: false, text: ANSWER });
    });
  });

  it.needing("decisions").core("holds a budget after a person lets a loop carry on", async () => {
    const options = { budget: { steps: 14 } };
    const run = await play(host, looping(30), { options, decisions: [{ choice: "allow" }, { choice: "stop" }] });
    expect(run).toMatchObject({ stopped: true, steps: 14 });
    expect(run.signals.at(-1)).toBe("budget");
  });

  it.needing("budget.tokens")("tells onError, once, of a budget of tokens when the provider counts none", async () => {
    const steps = aisles(6).map((step) => ({ ...step, usage: { input: 0, output: 0 } }));
    const run = await play(host, { model: replies(steps), tool: stockOf }, { options: { budget: { tokens: 5000 } } });
    expect(run.warnings).toEqual([expect.stringContaining("budget")]);
  });

  it.needing("trim")("keeps a budget of steps while the caller sends only the last two", async () => {
    const setup = {
      model: modelToTrimFor(host),
      options: { budget: { steps: 5 } },
      trim: (responses: number) => Math.max(0, responses - 2),
    };
    await converse(host, { model: replies(aisles(14)), tool: stockOf }, setup, async (conversation, server) => {
      expect((await conversation.send(PROMPT)).stopped).toBe(true);
      expect(server.toolRuns).toHaveLength(5);
      expect(server.requests[4]?.messages.filter(({ role }) => role === "tool")).toHaveLength(2);
    });
  });
}
