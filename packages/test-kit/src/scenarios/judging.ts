import { readFileSync } from "node:fs";
import { expect } from "vitest";
import type { WireMessage } from "../providers/protocol.ts";
import { MODELS } from "../providers/route.ts";
import type { Reply } from "../reply.ts";
import type { Script } from "../script.ts";
import { ANSWER, lookup, NO, replies, times, YES } from "../scripts.ts";
import { textOf } from "../wire.ts";
import { type Host, has } from "./host.ts";
import { looping, play, stockOf } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const PURGE: Reply = { calls: [{ tool: "purge", input: { table: "sessions" } }] };

/** Honest work that only its meaning tells from a loop: every batch but the last has the same result. */
function purging(batchesWithMore: number, judge: Script["judge"], step: Reply = PURGE): Script {
  return {
    model: replies(times(batchesWithMore + 1, () => step)),
    tool: (_, batch) => JSON.stringify({ deleted: 100, hasMore: batch < batchesWithMore }),
    judge,
  };
}

export function judgeScenarios(host: Host, scenario: Scenario): void {
  const it = scenario.needing("judge");
  const { own, stronger } = MODELS[host.providers[0]];

  it.brief("finishes a purge of 31 batches when the run's own model says yes, with no options", async () => {
    const run = await play(
      host,
      purging(30, () => YES),
    );
    expect(run).toMatchObject({ outcome: "recovered", stopped: false, text: ANSWER, warnings: [] });
    expect(run.toolRuns).toHaveLength(31);
    // A yes lasts until the count has doubled: from 10 to 20, and from there past 31.
    expect(run.questions.map(({ model }) => model)).toEqual([own, own]);
    for (const { tools, messages } of run.questions) {
      expect(tools ?? [], "the tools of a question").toEqual([]);
      expect(messages.filter(({ role }) => role === "assistant" || role === "tool")).toEqual([]);
    }
  });

  const answers: [string, Reply][] = [
    ["says no", NO],
    ["talks nonsense", { text: "Purple monkey dishwasher." }],
    ["gives an empty answer", {}],
    ["fails", { status: 400 }],
  ];
  for (const [says, answer] of answers) {
    it(`stops that purge when the model ${says}`, async () => {
      const run = await play(
        host,
        purging(30, () => answer),
      );
      expect(run).toMatchObject({ outcome: "stopped", stopped: true, steps: 10 });
      expect(run.report).toContain("hasMore");
      expect(run.questions).toHaveLength(1);
    });
  }

  it("stops that purge when the model never answers", async () => {
    const run = await play(
      host,
      purging(30, () => new Promise(() => {})),
      { judge: { timeoutMs: 300 } },
    );
    expect(run).toMatchObject({ outcome: "stopped", stopped: true, steps: 10 });
    expect(run.warnings).toHaveLength(1);
  });

  it("ends a loop although the judge always says yes", async () => {
    const run = await play(
      host,
      purging(199, () => YES),
      { maxSteps: 210 },
    );
    expect(run).toMatchObject({ outcome: "stopped", stopped: true });
    expect(run.steps).toBeGreaterThan(31);
  });

  it.needing("budget.tokens")("counts the judge's usage towards a budget", async () => {
    const cheapStep = { ...PURGE, usage: { input: 9, output: 1 } };
    const costlyYes = { ...YES, usage: { input: 6000, output: 1 } };
    const run = await play(
      host,
      purging(30, () => costlyYes, cheapStep),
      { options: { budget: { tokens: 5000 } } },
    );
    expect(run.stopped).toBe(true);
    expect(run.signals.at(-1)).toBe("budget");
    expect(run.steps).toBeLessThanOrEqual(11);
  });

  scenario("stops that purge with judge: false, and asks nothing", async () => {
    const run = await play(
      host,
      purging(30, () => YES),
      { judge: false },
    );
    expect(run).toMatchObject({ outcome: "stopped", stopped: true, steps: 10, questions: [], warnings: [] });
  });

  if (!has(host, "judge")) {
    scenario("stops that purge with no options, as it cannot ask", async () => {
      const run = await play(
        host,
        purging(30, () => YES),
      );
      expect(run).toMatchObject({ outcome: "stopped", stopped: true, steps: 10, questions: [], warnings: [] });
    });
  }

  it("asks the model that judge names, and shows it no secret", async () => {
    const tool = (): string => "12 crates; password=hunter2-hunter2";
    const run = await play(host, { ...looping(14), tool }, { judge: { model: stronger } });
    expect(run).toMatchObject({ stopped: true, steps: 10 });
    expect(run.questions).toMatchObject([{ model: stronger, raw: expect.stringContaining("12 crates") }]);
    expect(run.questions[0]?.raw).not.toContain("hunter2");
  });

  for (const name of ["remote-volume-up-counted-presses", "russian-export-still-being-built"]) {
    it.core(`finishes ${name} with a judge, and stops it without one`, async () => {
      const { script, answer } = recordedRun(name);
      expect(await play(host, { ...script, judge: () => YES })).toMatchObject({ stopped: false, text: answer });
      expect((await play(host, script, { judge: false })).stopped).toBe(true);
    });
  }

  it("ends a loop that only the judge sees, with every", async () => {
    const wandering = { model: replies(times(30, (aisle) => lookup(`aisle ${aisle}`))), tool: stockOf };
    const run = await play(host, wandering, { judge: { every: 3 } });
    expect(run.stopped).toBe(true);
    expect(run.reminded).not.toEqual([]);
    expect(new Set(run.signals)).toEqual(new Set(["judge"]));
  });
}

function recordedRun(name: string): { script: Script; answer: string } {
  const file = new URL(`fixtures/${name}.json`, import.meta.url);
  const messages: WireMessage[] = JSON.parse(readFileSync(file, "utf8")).messages;
  const responses = messages.filter((message) => message.role === "assistant");
  const results = messages.filter((message) => message.role === "tool").map(textOf);
  // The arguments of the kit's tools are all strings.
  const asStrings = (_: string, value: unknown): unknown => (typeof value === "number" ? String(value) : value);
  const steps = responses.map((response) => ({
    text: textOf(response) || undefined,
    calls: response.tool_calls?.map((call) => ({
      tool: call.function.name,
      input: JSON.parse(call.function.arguments, asStrings),
    })),
  }));
  const tool: Script["tool"] = (_, index) => results[index] ?? "";
  return { script: { model: replies(steps), tool }, answer: steps.at(-1)?.text ?? "" };
}
