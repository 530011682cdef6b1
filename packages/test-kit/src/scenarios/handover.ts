import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import type { WireMessage } from "../providers/protocol.ts";
import { ANSWER, lookup, replies, times } from "../scripts.ts";
import { textOf } from "../wire.ts";
import type { Host, Setup } from "./host.ts";
import { converse, expectStablePrefix, looping, modelToTrimFor, PROMPT, play, stockOf } from "./play.ts";
import type { Scenario } from "./scenario.ts";

async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "unloop-history-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function handoverScenarios(host: Host, scenario: Scenario): void {
  const it = scenario.needing("decisions");

  it.brief("goes on with a person's guidance, counting afresh", async () => {
    const run = await play(host, looping(13), { decisions: [{ choice: "guide", text: "Ask the night shift." }] });
    expect(run).toMatchObject({ stopped: false, text: ANSWER, steps: 14 });
    expect(run.requests[10]?.messages.map(textOf).join()).toContain("Ask the night shift.");
    expect(run.reminded.filter((step) => step !== 10)).toEqual([3, 5, 8, 13]);
  });

  it.needing("trim")("keeps guidance in one place after the caller has trimmed its step away", async () => {
    const guidance = "Ask the night shift.";
    const steps = [...times(10, () => lookup("crates")), ...times(6, (aisle) => lookup(`aisle ${aisle}`))];
    const setup: Partial<Setup> = {
      decisions: [{ choice: "guide", text: guidance }],
      model: modelToTrimFor(host),
      trim: (responses) => (responses < 12 ? 0 : 11),
    };
    await converse(host, { model: replies(steps), tool: stockOf }, setup, async (conversation, { requests }) => {
      expect(await conversation.send(PROMPT)).toMatchObject({ stopped: false, text: ANSWER });
      const afterTrim = requests.slice(12);
      const counts = (pick: (message: WireMessage) => boolean): number[] =>
        afterTrim.map(({ messages }) => messages.filter(pick).length);
      expect(counts(({ role }) => role === "tool")).toEqual([1, 2, 3, 4, 5]);
      expect(counts((message) => textOf(message).includes(guidance))).toEqual([1, 1, 1, 1, 1]);
      expectStablePrefix(afterTrim);
    });
  });

  it("goes on when a person lets it carry on", async () => {
    const run = await play(host, looping(17), { decisions: [{ choice: "allow" }] });
    expect(run).toMatchObject({ stopped: false, text: ANSWER, steps: 18 });
  });

  it("history: remembers a stop that a person confirmed, and catches it sooner", async () => {
    const historyFolder = await scratchFolder();
    const first = await play(host, looping(14), { historyFolder, decisions: [{ choice: "stop" }] });
    expect(first).toMatchObject({ stopped: true, steps: 10 });

    const second = await play(host, looping(14), { historyFolder });
    expect(second.stopped).toBe(true);
    expect(second.steps).toBeLessThan(8);
    expect(second.reminded[0]).toBeLessThan(3);
    expect(second.signals[0]).toBe("history");
  });

  scenario("history: does not remember a stop that nobody confirmed", async () => {
    const historyFolder = await scratchFolder();
    await play(host, looping(14), { historyFolder });
    expect((await play(host, looping(4), { historyFolder })).reminded).toEqual([3]);
  });

  it.needing("scope")("history: waits for an async scope, so that users share nothing", async () => {
    const historyFolder = await scratchFolder();
    const as = (user: string): Partial<Setup> => ({ historyFolder, scope: async () => user });
    await play(host, looping(14), { ...as("ann"), decisions: [{ choice: "stop" }] });
    expect((await play(host, looping(4), as("bob"))).signals).toEqual(["repeat"]);
    expect((await play(host, looping(4), as("ann"))).signals[0]).toBe("history");
  });

  scenario.needing("scope")("history: tells onError of a scope that rejects, and goes on", async () => {
    const scope = (): Promise<string> => Promise.reject(new Error("the login has expired"));
    const run = await play(host, looping(4), { historyFolder: await scratchFolder(), scope });
    expect(run).toMatchObject({
      reminded: [3],
      text: ANSWER,
      warnings: [expect.stringContaining("login has expired")],
    });
  });
}
