import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import type { Script } from "../model-server.ts";
import { ANSWER, lookup, replies, times } from "../scripts.ts";
import { remindersIn, textOf } from "../wire.ts";
import type { Host } from "./host.ts";
import { play } from "./play.ts";

const looping = (count: number): Script => ({ model: replies(times(count, () => lookup("crates"))) });

async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "unloop-history-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function handoverScenarios(host: Host): void {
  it("goes on with a person's guidance, counting afresh", async () => {
    const run = await play(host, looping(13), { decisions: [{ choice: "guide", text: "Ask the night shift." }] });
    expect(run).toMatchObject({ stopped: false, text: ANSWER, steps: 14 });
    expect(run.requests[10]?.messages.map(textOf).join()).toContain("Ask the night shift.");
    expect(run.reminded.filter((step) => step !== 10)).toEqual([3, 5, 8, 13]);
  });

  it("leaves an allowed pattern alone for the rest of the run", async () => {
    const run = await play(host, looping(25), { decisions: [{ choice: "allow" }] });
    expect(run).toMatchObject({ stopped: false, text: ANSWER, steps: 26 });
    expect(run.reminded.filter((step) => step > 10)).toEqual([]);
  });

  it("history: remembers a stop that a person confirmed, and catches it sooner", async () => {
    const historyFolder = await scratchFolder();
    const first = await play(host, looping(14), { historyFolder, decisions: [{ choice: "stop" }] });
    expect(first).toMatchObject({ stopped: true, steps: 10 });

    const second = await play(host, looping(14), { historyFolder });
    expect(second).toMatchObject({ stopped: true, steps: 5 });
    expect(second.reminded[0]).toBe(2);
    expect(second.signals[0]).toBe("history");
    expect(second.requests.flatMap(remindersIn)[0]).toContain("user stopped");
  });

  it("history: does not remember a stop that nobody confirmed", async () => {
    const historyFolder = await scratchFolder();
    await play(host, looping(14), { historyFolder });
    expect((await play(host, looping(4), { historyFolder })).reminded).toEqual([3]);
  });
}
