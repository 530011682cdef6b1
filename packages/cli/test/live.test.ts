import { lookup, RUNAWAY_TEXT, replies, startModelServer, times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { recordAiSdk, recordAiSdkUi, recordLangChain, recordPi } from "./hosts.ts";
import { LADDER, scanInput, verdicts } from "./run.ts";

const essentials = ({ step, action, certainty, signal, count, tools }) => ({
  step,
  action,
  certainty,
  signal,
  count,
  tools,
});

describe.each([
  { formats: ["pi", "pi-json"], record: recordPi, streams: true },
  { formats: ["ai-sdk"], record: recordAiSdk, streams: false },
  { formats: ["ai-sdk-ui"], record: recordAiSdkUi, streams: true },
  { formats: ["langchain"], record: recordLangChain, streams: false },
])("a run recorded with the guard on, as $formats", { timeout: 120_000 }, ({ formats, record, streams }) => {
  /** Gives the run as it is scanned from each format. With no settings, each must have the findings given live. */
  async function recordAndScan(script, settings) {
    await using server = await startModelServer(script);
    const { saved, findings } = await record(server.url, settings);
    const scans = await Promise.all(saved.map((text) => scanInput(text)));
    expect(scans.map(({ run, stderr }) => [run.format, stderr])).toEqual(formats.map((format) => [format, ""]));
    for (const { run } of settings ? [] : scans) expect(run.findings.map(essentials)).toEqual(findings.map(essentials));
    return scans.map(({ run }) => run);
  }

  it("scans to the reminders and the stop that were given live", async () => {
    for (const run of await recordAndScan({ model: replies(times(20, () => lookup("crates"))) })) {
      expect(verdicts(run)).toEqual(LADDER);
      expect(run).toMatchObject({ steps: 10, reminders: { recorded: 3, recovered: 0 } });
      expect(run.findings.at(-1).after.steps).toBe(0);
    }
  });

  it("shows that a reminder worked", async () => {
    const model = replies([...times(3, () => lookup("crates")), lookup("barrels")]);
    for (const run of await recordAndScan({ model, tool: ({ input }) => `12 ${input.query}` })) {
      expect(verdicts(run)).toEqual(["remind 3"]);
      expect(run.reminders).toEqual({ recorded: 1, recovered: 1 });
    }
  });

  it("shows its refusal and its budget's stop, though the scan is not given those settings", async () => {
    const model = replies(["crates", "crates", "barrels", "sacks", "tins", "jars"].map((query) => lookup(query)));
    const settings = { budget: { steps: 4 }, tools: { lookup: { maxIdentical: 1 } } };
    for (const run of await recordAndScan({ model, tool: ({ input }) => `${input.query.length} left` }, settings)) {
      expect(run.findings.map(({ step, reason }) => `${reason} ${step}`)).toEqual(["refused 2", "budget-spent 4"]);
    }
  });

  it.runIf(streams)("scans to the cut that was made live", async () => {
    for (const run of await recordAndScan({ model: replies([{ text: RUNAWAY_TEXT, lingerMs: 5000 }]) })) {
      expect(verdicts(run)).toEqual(["cut 1"]);
    }
  });
});
