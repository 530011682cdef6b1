import { expect, it } from "vitest";
import { startRun } from "../../test/run.ts";
import { checkOptions, parseSettings } from "../adapter.ts";

it("names a bad setting of escalate or judge, in code and in a file", () => {
  expect(() => checkOptions({ escalate: { steps: 2 } })).toThrow('escalate needs "model"');
  expect(() => checkOptions({ judge: { model: "a", every: 0 } })).toThrow("judge.every must be a whole number");
  const file = { Escalate: { Model: " acme/large ", steps: "2" }, judge: { model: 4 } };
  expect(parseSettings(file, "unloop.json")).toEqual({
    options: { escalate: { model: "acme/large", steps: 2 } },
    problems: ["judge.model must be a model's name; got 4 from unloop.json"],
  });
});

it.each([
  [false, false],
  ["False", false],
  [true, {}],
  [{ every: "5" }, { every: 5 }],
])("reads judge: %j", (judge, expected) => expect(parseSettings({ judge }).options).toEqual({ judge: expected }));

it("refuses a store with no scope", () => {
  expect(() => checkOptions({ store: new Map() })).toThrow("store needs a scope");
});

it("names the settings in use that a host cannot honour", () => {
  const lacks = { "budget.cost": "no prices", "budget.tokens": "no usage", maxIdentical: "no hook", judge: "no model" };
  const options = { budget: { cost: 2 }, tools: { refund: { maxIdentical: 1 } }, judge: false };
  const problems = ["budget.cost cannot be used here: no prices", "maxIdentical cannot be used here: no hook"];
  expect(parseSettings(options, "unloop.json", { lacks }).problems).toEqual(problems);
  expect(() => checkOptions(options, { lacks })).toThrow(problems.join("\n"));
});

it("names a misspelt tool once", async () => {
  const { run, faults } = startRun({ tools: { refnud: { maxIdentical: 1 }, "look*": { stopAt: 5 } } });
  await run.next([], { tools: ["refund", "lookup"] });
  await run.next([], { tools: ["refund", "lookup"] });
  expect(faults).toEqual([expect.stringContaining("no tool matches refnud, so")]);
});

it("does not take a hidden tool's name for a misspelling", async () => {
  const { run, faults } = startRun({ tools: { refund: { maxIdentical: 1 } } });
  await run.next([], { tools: ["script"], hiddenTools: ["refund"] });
  expect(faults).toEqual([]);
});

it("says that a run is escalated for as long as its plans have a model", async () => {
  const { run } = startRun({ stopAt: 3, escalate: { model: "stronger", steps: 1 } });
  const escalated = [];
  for (const query of ["crates", "crates", "crates", "drums"]) {
    run.add({ type: "step", calls: [{ tool: "lookup", input: { query }, output: `stock of ${query}` }] });
    escalated.push([(await run.next()).model, run.isEscalated]);
  }
  expect(escalated.slice(-2)).toEqual([
    ["stronger", true],
    [undefined, false],
  ]);
});
