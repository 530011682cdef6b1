import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { fixture, jsonLines, LADDER, parseLines, scanInput, verdicts } from "../../test/run.ts";

// The real programs and libraries wrote these files, with a scripted model. Their system prompts were taken out.

describe.each([
  {
    name: "opencode-1-*.json",
    format: "opencode",
    project: "/home/dev/warehouse",
    healthySteps: [5],
    recordsCost: true,
  },
  {
    name: "opencode-2-*.json",
    format: "opencode",
    project: "/home/dev/warehouse",
    healthySteps: [5],
    recordsCost: true,
  },
  { name: "gemini-cli-*.jsonl", format: "gemini-cli", project: "/home/dev/warehouse", healthySteps: [6] },
  { name: "copilot-cli-*.jsonl", format: "copilot-cli", project: "/home/dev/warehouse", healthySteps: [5, 2] },
  // Cline's own guard ended the loop at its fifth call.
  { name: "cline-*.json", format: "cline", project: "/home/dev/warehouse", healthySteps: [6], loopSteps: 5 },
  { name: "mastra-*.json", format: "mastra", healthySteps: [5], hasUsage: false },
  { name: "langgraph-*.json", format: "langgraph", healthySteps: [5] },
  { name: "opentelemetry-*.jsonl", format: "opentelemetry", healthySteps: [5] },
])("$name", ({ name, format, project, healthySteps, loopSteps = 12, hasUsage = true, recordsCost }) => {
  const [loop, healthy] = ["loop", "healthy"].map((kind) => fixture(`recorded/${name.replace("*", kind)}`));

  it("finds the loop, with its prompt, model, usage and failure", async () => {
    const { run, stderr } = await scanInput(loop);
    expect([run.format, run.project, run.steps, stderr]).toEqual([format, project, loopSteps, ""]);
    expect(verdicts(run)).toEqual(loopSteps === 5 ? ["remind 3"] : LADDER);
    expect(run.findings[0]).toMatchObject({ reason: "failed-again", certainty: "proven" });
    expect(run).toMatchObject({ prompt: expect.stringContaining("Count the crates."), model: expect.any(String) });
    expect([run.tokens, run.cost > 0]).toEqual([hasUsage ? loopSteps * 1050 : undefined, hasUsage]);
    expect(run.costIsEstimate).toBe((hasUsage && !recordsCost) || undefined);
  });

  it("finds nothing in healthy work", async () => {
    const { runs, code, stderr } = await scanInput(healthy);
    expect(runs.map(({ steps }) => steps)).toEqual(healthySteps);
    expect([runs.flatMap(verdicts), code, stderr]).toEqual([[], 0, ""]);
  });

  it.each([loop, healthy].map((saved, index) => [index, saved]))(
    "is read alike however run %i is saved",
    async (_, saved) => {
      const values = name.endsWith(".jsonl") ? parseLines(saved) : [JSON.parse(saved)];
      const indented = values.map((value) => JSON.stringify(value, null, 2)).join("\n");
      const variants = [
        `\uFEFF${indented.replaceAll("\n", "\r\n")}`,
        `\n${jsonLines(values).replaceAll("\n", "\n\n")}`,
        Buffer.from(`\uFEFF${saved}`, "utf16le"),
        JSON.stringify(values),
        gzipSync(saved),
        JSON.stringify(values, (key, value) =>
          typeof value === "number" && !/^(lc|code)$/.test(key) ? `${value}` : value,
        ),
      ];
      const expected = await scanInput(saved);
      for (const variant of variants) expect(await scanInput(variant)).toEqual(expected);
    },
  );
});
