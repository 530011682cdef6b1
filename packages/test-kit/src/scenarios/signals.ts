import { expect } from "vitest";
import type { Reply } from "../reply.ts";
import type { ModelRequest } from "../script.ts";
import { ANSWER, lookup, RUNAWAY_TEXT, replies, SELF_BLAME_TEXT, times } from "../scripts.ts";
import { remindersIn } from "../wire.ts";
import type { Host } from "./host.ts";
import { converse, PROMPT, play } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const TOPICS = "crates pallets drums sacks barrels cartons reels bales kegs tubs totes bins jars tins".split(" ");
const topic = (step: number): string => TOPICS[step % TOPICS.length] as string;

export function signalScenarios(host: Host, it: Scenario): void {
  it.core("repeat: sees through times and ids in the results", async () => {
    const run = await play(host, {
      model: replies(times(14, () => lookup("crates"))),
      tool: (_, step) => `12 crates (as of 2026-03-01T09:00:${10 + step}Z, request 5f3a9c7e21b4d8${10 + step})`,
    });
    expect(run).toMatchObject({ reminded: [3, 5, 8], stopped: true });
  });

  it.core("oscillation: stops edits that undo each other", async () => {
    const edit = (step: number): Reply => {
      const [oldText, newText] = step % 2 ? ["round(cents)", "floor(cents)"] : ["floor(cents)", "round(cents)"];
      return { calls: [{ tool: "replace", input: { path: "price.ts", oldText, newText } }] };
    };
    const run = await play(host, { model: replies(times(35, edit)), tool: () => "Edited price.ts" });
    expect(run.stopped).toBe(true);
    expect(run.signals).toContain("oscillation");
  });

  it.core("error: stops when ever-new calls meet the same failure", async () => {
    const run = await play(host, {
      model: replies(times(35, (step) => lookup(`${topic(step)} in hall ${step}`))),
      tool: () => Promise.reject(new Error("HTTP 401: the access token has expired")),
    });
    expect(run.stopped).toBe(true);
    expect(run.signals).toContain("error");
    expect(run.report).toContain("the access token has expired");
  });

  it.core("stall: reminds when reworded calls bring only known output", async () => {
    const page = TOPICS.map((name) => `The ${name} are counted every Friday by the night shift.`).join("\n");
    const steps = times(9, (step) => lookup(`how many ${topic(step)} are in the warehouse`));
    const run = await play(host, { model: replies(steps), tool: () => page });
    expect(run.reminded).not.toEqual([]);
    expect(run.signals).toContain("stall");
  });

  it("stall: reminds, then stops, when automated prompts get the same reply", async () => {
    await converse(host, { model: () => ({ text: "I need the password." }) }, {}, async (conversation, server) => {
      let outcome = await conversation.send(PROMPT);
      let prompts = 0;
      for (; prompts < 20 && !outcome.stopped; prompts++) {
        outcome = await conversation.send("Continue.", { automated: true });
      }
      expect(outcome.stopped).toBe(true);
      expect(server.requests.slice(0, prompts).flatMap(remindersIn)).not.toEqual([]);
    });
  });

  it("leaves a scheduled heartbeat alone", async () => {
    const model = (_: ModelRequest, index: number): Reply => (index % 2 ? { text: "All quiet." } : lookup("alerts"));
    await converse(host, { model }, {}, async (conversation, server) => {
      for (let beat = 0; beat < 6; beat++) await conversation.send("Check the alerts.", { automated: true });
      expect(server.toolRuns).toHaveLength(6);
      expect(server.requests.flatMap(remindersIn)).toEqual([]);
    });
  });

  it("bloat: reminds after a response that only blames itself", async () => {
    const run = await play(host, { model: replies([{ ...lookup("crates"), text: SELF_BLAME_TEXT }]) });
    expect(run).toMatchObject({ reminded: [1], signals: ["bloat"], stopped: false });
  });

  const runaway: Reply = { ...lookup("crates"), text: RUNAWAY_TEXT, lingerMs: 5000 };

  it.brief(
    `runaway: a response that goes round in circles ${host.runaway === "judged" ? "is judged" : "is cut"}`,
    async () => {
      const run = await play(host, { model: replies([runaway]) });
      expect(run.signals).toEqual(["runaway"]);
      expect(run.requests[0]?.closedEarly).toBe(host.runaway !== "judged");
      expect(run.toolRuns).toHaveLength(host.runaway === "judged" ? 1 : 0);
      expect(run.stopped).toBe(host.runaway === "stops");
      if (host.runaway === "stops") return;
      expect(run.reminded).toEqual([1]);
      expect(run.text).toContain(ANSWER);
    },
  );

  if (host.runaway === "continues") {
    it("runaway: the third cut with no progress in between is a stop", async () => {
      const run = await play(host, { model: replies(times(5, () => runaway)) });
      expect(run).toMatchObject({ reminded: [1, 2], steps: 3, stopped: true });
    });
  }
}
