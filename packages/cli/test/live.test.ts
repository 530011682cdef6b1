import { lookup, RUNAWAY_TEXT, replies, startModelServer, times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { recordAiSdk, recordAiSdkUi, recordLangChain, recordPi, recordPiJsonLog } from "./hosts.ts";
import { LADDER, scanInput, verdicts } from "./run.ts";

const essentials = ({ step, action, signal, count, tools }) => ({ step, action, signal, count, tools });

async function recordAndScan(record, script) {
  await using server = await startModelServer(script);
  const { saved, findings } = await record(server.url);
  const { run, stderr } = await scanInput(saved);
  expect(stderr).toBe("");
  expect(run.findings.map(essentials)).toEqual(findings.map(essentials));
  return run;
}

describe.each([
  { format: "pi", record: recordPi, streams: true },
  { format: "pi-json", record: recordPiJsonLog, streams: true },
  { format: "ai-sdk", record: recordAiSdk, streams: false },
  { format: "ai-sdk-ui", record: recordAiSdkUi, streams: true },
  { format: "langchain", record: recordLangChain, streams: false },
])("a $format run recorded with the guard on", { timeout: 120_000 }, ({ format, record, streams }) => {
  it("scans to the reminders and the stop that were given live", async () => {
    const run = await recordAndScan(record, { model: replies(times(20, () => lookup("crates"))) });
    expect(verdicts(run)).toEqual(LADDER);
    expect(run).toMatchObject({ format, steps: 10, reminders: { recorded: 3, recovered: 0 } });
    expect(run.findings.at(-1).after.steps).toBe(0);
  });

  it("shows that a reminder worked", async () => {
    const model = replies([...times(3, () => lookup("crates")), lookup("barrels")]);
    const run = await recordAndScan(record, { model, tool: ({ input }) => `12 ${input.query}` });
    expect(verdicts(run)).toEqual(["remind 3"]);
    expect(run.reminders).toEqual({ recorded: 1, recovered: 1 });
  });

  it("shows its refusal and its budget's stop, though the scan is not given those settings", async () => {
    const model = replies(["crates", "crates", "barrels", "sacks", "tins", "jars"].map((query) => lookup(query)));
    await using server = await startModelServer({ model, tool: ({ input }) => `${input.query.length} in stock` });
    const { saved } = await record(server.url, { budget: { steps: 4 }, tools: { lookup: { maxIdentical: 1 } } });
    const { run } = await scanInput(saved);
    expect(run.findings.map(({ step, reason }) => `${reason} ${step}`)).toEqual(["refused 2", "budget-spent 4"]);
  });

  it.runIf(streams)("scans to the cut that was made live", async () => {
    const run = await recordAndScan(record, { model: replies([{ text: RUNAWAY_TEXT, lingerMs: 5000 }]) });
    expect(verdicts(run)).toEqual(["cut 1"]);
  });
});
