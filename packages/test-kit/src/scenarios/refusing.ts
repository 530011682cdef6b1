import { expect } from "vitest";
import type { Script } from "../script.ts";
import { ANSWER, lookup, refund, replies, shell, times } from "../scripts.ts";
import { textOf } from "../wire.ts";
import type { Host } from "./host.ts";
import { converse, PROMPT, play } from "./play.ts";
import type { Scenario } from "./scenario.ts";

export const ONE_REFUND = { tools: { refund: { maxIdentical: 1 } } };

export function refusalScenarios(host: Host, scenario: Scenario): void {
  const it = scenario.needing("maxIdentical");

  it.brief("runs a limited call once, tells the model of each refusal, and stops", async () => {
    const run = await play(host, { model: replies(times(20, () => refund("A1"))) }, { options: ONE_REFUND });
    expect(run.toolRuns).toHaveLength(1);
    expect(run.requests[2]?.messages.filter(({ role }) => role === "tool").map(textOf)[1]).toContain("[unloop]");
    expect(run.signals).toContain("duplicate");
    expect(run.stopped).toBe(true);
  });

  it("refuses a copy inside one step, and runs its siblings", async () => {
    const calls = [refund("A1"), refund("A1"), refund("B2"), lookup("crates")].flatMap((reply) => reply.calls ?? []);
    const run = await play(host, { model: replies([{ calls }]) }, { options: ONE_REFUND });
    expect(run.toolRuns.flatMap(({ input }) => Object.values(input)).sort()).toEqual(["A1", "B2", "crates"]);
    expect(run).toMatchObject({ stopped: false, text: ANSWER });
  });

  it("lets a call that failed be tried again", async () => {
    const tool: Script["tool"] = (_, index) =>
      index === 0 ? Promise.reject(new Error("gateway timeout")) : "refunded";
    const run = await play(host, { model: replies(times(3, () => refund("A1"))), tool }, { options: ONE_REFUND });
    expect(run.toolRuns).toHaveLength(2);
    expect(run.text).toBe(ANSWER);
  });

  it.core("limits a command by its pattern, also inside a compound command", async () => {
    const commands = ["git status", "git status", "git add . && git push", "git add . && git push"];
    const options = { tools: { "shell(git push*)": { maxIdentical: 1 } } };
    const run = await play(host, { model: replies(commands.map(shell)) }, { options });
    expect(run.toolRuns.map(({ input }) => input.command)).toEqual(commands.slice(0, 3));
  });

  it("keeps refusing across calls and a restart, until a person writes", async () => {
    const model: Script["model"] = (_, index) => (index % 2 ? { text: ANSWER } : refund("A1"));
    await converse(host, { model }, { options: ONE_REFUND }, async (conversation, { toolRuns }) => {
      await conversation.send(PROMPT);
      await conversation.restart?.();
      await conversation.send("Continue.", { automated: true });
      expect(toolRuns).toHaveLength(1);
      await conversation.send("Refund it once more, please.");
      expect(toolRuns).toHaveLength(2);
    });
  });

  it.needing("tool names")("names a misspelt tool under tools, once", async () => {
    const options = { tools: { refnud: { maxIdentical: 1 }, lookup: { maxIdentical: 1 } } };
    const run = await play(host, { model: replies(["A1", "B2", "C3"].map(refund)) }, { options });
    expect(run).toMatchObject({ text: ANSWER, warnings: [expect.stringContaining("refnud")] });
  });

  it("only reports a duplicate in observe mode", async () => {
    const options = { ...ONE_REFUND, mode: "observe" } as const;
    const run = await play(host, { model: replies(times(2, () => refund("A1"))) }, { options });
    expect(run.toolRuns).toHaveLength(2);
    expect(run.signals).toContain("duplicate");
  });
}
