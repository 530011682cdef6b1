import { expect } from "vitest";
import type { Reply } from "../reply.ts";
import type { Script } from "../script.ts";
import { ANSWER, LAST_ANSWER, lookup, replies, times, YES } from "../scripts.ts";
import { asksForLastAnswer, remindedAfter, remindersIn } from "../wire.ts";
import type { Host } from "./host.ts";
import { converse, expectStablePrefix, FAILURE, failing, PROMPT, play } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const repeating = (reply: Reply, count = 14): Script => ({ model: replies(times(count, () => reply)) });

export function ladderScenarios(host: Host, it: Scenario): void {
  it.brief("reminds of a failing call at 3, 5 and 8, and stops it at 10, with no question", async () => {
    const run = await play(host, { ...failing(14), judge: () => YES });
    expect(run).toMatchObject({ reminded: [3, 5, 8], steps: 10, outcome: "stopped", stopped: true, questions: [] });
    expect(run.report).toContain(FAILURE);
  });

  it("reminds after the 3rd, 5th and 8th identical call, and stops after the 10th", async () => {
    const run = await play(host, repeating(lookup("crates")));
    expect(run).toMatchObject({ reminded: [3, 5, 8], steps: 10, stopped: true });
    expect(run.signals).toEqual(["repeat", "repeat", "repeat", "repeat"]);
    expect(run.toolRuns).toHaveLength(10);
    expect(run.report).toContain("the warehouse has 12 crates");
    expect(run.requests).toHaveLength(host.wrapsUp ? 11 : 10);
    if (host.wrapsUp) expect(run.text).toBe(LAST_ANSWER);
    expect(run.requests.flatMap(remindersIn).join()).not.toContain("crates");
  });

  it.core("stops an A,B cycle within 12 steps", async () => {
    const run = await play(host, { model: replies(times(14, (step) => lookup(step % 2 ? "pallets" : "crates"))) });
    expect(run.stopped).toBe(true);
    expect(run.steps).toBeLessThanOrEqual(12);
    expect(run.reminded).not.toEqual([]);
    expect(run.signals).toContain("cycle");
  });

  const failures: [string, Script][] = [
    ["an unknown tool", repeating({ calls: [{ tool: "count_crates", input: {} }] })],
    ["invalid arguments", repeating({ calls: [{ tool: "lookup", input: { topic: "crates" } }] })],
  ];
  for (const [failure, script] of failures) {
    it(`climbs the same ladder for ${failure}`, async () => {
      expect(await play(host, script)).toMatchObject({ reminded: [3, 5, 8], steps: 10, stopped: true, questions: [] });
    });
  }

  it("counts a repeated parallel step once", async () => {
    const calls = ["crates", "pallets", "drums"].map((query) => ({ tool: "lookup", input: { query } }));
    const run = await play(host, repeating({ calls }));
    expect(run).toMatchObject({ reminded: [3, 5, 8], steps: 10, stopped: true });
    expect(run.toolRuns).toHaveLength(30);
  });

  it.core("reminds, and does not stop, after many copies of a call in one step", async () => {
    const calls = times(12, () => ({ tool: "lookup", input: { query: "crates" } }));
    expect(await play(host, repeating({ calls }, 1))).toMatchObject({ reminded: [1], stopped: false, text: ANSWER });
  });

  it.core("only reminds in remind mode", async () => {
    const run = await play(host, repeating(lookup("crates")), { options: { mode: "remind" } });
    expect(run).toMatchObject({ reminded: [3, 5, 8], steps: 15, stopped: false, text: ANSWER });
  });

  it("follows the caller's thresholds, stopAt and language", async () => {
    const options = { thresholds: [2], stopAt: 4, language: "zh" } as const;
    const run = await play(host, repeating(lookup("crates")), { options });
    expect(run).toMatchObject({ reminded: [2], steps: 4, stopped: true });
    expect(run.requests.flatMap(remindersIn)[0]).toMatch(/\p{Script=Han}/u);
    expect(run.report).toMatch(/\p{Script=Han}/u);
  });

  it.core("leaves an excluded tool alone", async () => {
    const run = await play(host, repeating(lookup("crates")), { options: { exclude: ["look*"] } });
    expect(run).toMatchObject({ reminded: [], stopped: false, text: ANSWER });
  });

  it("starts afresh on a person's message after a stop", async () => {
    let lastCall = Number.POSITIVE_INFINITY;
    const model: Script["model"] = (request, index) =>
      asksForLastAnswer(request) || index > lastCall ? { text: ANSWER } : lookup("crates");
    await converse(host, { model }, {}, async (conversation, { requests }) => {
      expect((await conversation.send(PROMPT)).stopped).toBe(true);
      const start = requests.length;
      lastCall = start + 3;
      expect(await conversation.send("Try again.")).toMatchObject({
        stopped: false,
        text: ANSWER,
        signals: ["repeat"],
      });
      const second = requests.slice(start);
      expect(remindedAfter(second).filter((step) => step > 0)).toEqual([3]);
      expectStablePrefix(requests);
    });
  });
}
