import { expect } from "vitest";
import type { Script } from "../script.ts";
import { ANSWER, lookup, replies, times } from "../scripts.ts";
import type { Host } from "./host.ts";
import { converse, FAILURE, failing, PROMPT, play, stockOf } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const aisles = (count: number) => times(count, (aisle) => lookup(`aisle ${aisle}`));

/** The run that ends as `"stopped"` is the ladder's first scenario. */
export function outcomeScenarios(host: Host, it: Scenario): void {
  it("ends as clear when the guard never spoke", async () => {
    const run = await play(host, { model: replies(aisles(3)), tool: stockOf });
    expect(run).toMatchObject({ outcome: "clear", stopped: false, text: ANSWER, warnings: [] });
    expect(run.report).toBeUndefined();
  });

  it("ends as recovered when progress follows a reminder", async () => {
    const steps = [...times(3, () => lookup("crates")), ...aisles(8)];
    const run = await play(host, { model: replies(steps), tool: stockOf });
    expect(run).toMatchObject({ outcome: "recovered", reminded: [3], stopped: false, text: ANSWER });
    expect(run.report).toBeUndefined();
  });

  it.brief("ends as stuck, with a report, when the model answers a reminder in words", async () => {
    const run = await play(host, failing(3));
    expect(run).toMatchObject({ outcome: "stuck", reminded: [3], stopped: false, text: ANSWER });
    expect(run.report).toContain(FAILURE);
  });

  it.needing("maxSteps")("ends as stuck, with a report, when the host's step limit ends a loop", async () => {
    const run = await play(host, failing(14), { maxSteps: 6 });
    expect(run.outcome).toBe("stuck");
    expect(run.report).toContain(FAILURE);
    expect(run.reminded[0]).toBe(3);
    expect(run.requests.length).toBeLessThanOrEqual(6);
  });

  it("ends a healthy turn as clear, after one that was stuck", async () => {
    const model = replies([...times(3, () => lookup("crates")), { text: ANSWER }, ...aisles(2)]);
    const script: Script = { model, tool: stockOf };
    await converse(host, script, {}, async (conversation) => {
      expect((await conversation.send(PROMPT)).outcome).toBe("stuck");
      const second = await conversation.send("Look in the aisles.");
      expect(second.outcome).toBe("clear");
      expect(second.report).toBeUndefined();
    });
  });
}
