import { expect, it } from "vitest";
import { createGuard, parseOptions } from "../index.ts";

it("reads options as people type them", () => {
  const typed = {
    Mode: " Remind ",
    thresholds: " 3, 5 ,8,",
    STOP_AT: "12",
    exclude: "mcp__*, bash",
    signals: { Bloat: "FALSE" },
    include: " ",
  };
  expect(parseOptions(typed)).toEqual({
    options: {
      mode: "remind",
      thresholds: [3, 5, 8],
      stopAt: 12,
      exclude: ["mcp__*", "bash"],
      signals: { bloat: false },
    },
    problems: [],
  });
});

it("reads nested settings as people type them", () => {
  const typed = {
    budget: { STEPS: " 200 ", cost: "2.5", tokens: undefined },
    tools: { " bash(git push*) ": { max_identical: "1", "Ignore-Result-Fields": "etag, at" }, constructor: {} },
    exclude: "bash(cut -d,*), read",
    deliver: "Message",
  };
  expect(parseOptions(typed)).toEqual({
    options: {
      budget: { steps: 200, cost: 2.5 },
      tools: { "bash(git push*)": { maxIdentical: 1, ignoreResultFields: ["etag", "at"] }, constructor: {} },
      exclude: ["bash(cut -d,*)", "read"],
      deliver: "message",
    },
    problems: [],
  });
});

it("refuses custom signals without a step function or a name of their own", () => {
  const signal = { name: "mine", step() {} };
  for (const customSignals of [signal, [{ name: "mine" }], [null], [signal, signal]]) {
    expect(() => createGuard({ customSignals })).toThrow("customSignals must be a list of { name, step() }");
  }
});

it("leaves out a bad setting, names it and its source, and keeps the others", () => {
  expect(parseOptions({ thresholds: "3,five", mode: "observe" }, "UNLOOP_THRESHOLDS")).toEqual({
    options: { mode: "observe" },
    problems: ['thresholds must be whole numbers of 2 or more, such as 3,5,8; got "3,five" from UNLOOP_THRESHOLDS'],
  });
});

it.each([
  [{ stopAt: 1 }, "stopAt must be"],
  [{ stopAt: 2.5 }, "stopAt must be"],
  [{ thresholds: [Number.NaN] }, "thresholds must be"],
  [{ mode: "loud" }, "stop, remind, observe or off"],
  [{ language: "fr" }, "en or zh"],
  [{ include: [3] }, "include must be"],
  [{ signals: { bloated: false } }, "each key of signals must be one of"],
  [{ tools: { bash: { wait: true } } }, "each key of tools.bash must be one of ignoreArguments,"],
  [{ tools: [] }, "tools must be an object"],
  [{ tools: { refund: { maxIdentical: 0 } } }, "tools.refund.maxIdentical must be a whole number of 1 or more; got 0"],
  [{ tools: { "bash(git *)": { waiting: "no" } } }, 'tools["bash(git *)"].waiting must be true or false; got "no"'],
  [{ tools: { "bash(git push*": {} } }, "each key of tools must be a tool name or a command"],
  [{ exclude: "bash()" }, "exclude must be"],
  [{ budget: 100 }, 'budget must be an object such as { "steps": 200 }; got 100'],
  [{ budget: { cost: "€5" } }, 'budget.cost must be an amount of dollars above 0, such as 2.5; got "€5"'],
  [{ budget: { cost: 0 } }, "budget.cost must be"],
  [{ budget: { steps: "" } }, "budget.steps must be"],
  [{ budget: { minutes: 5 } }, 'each key of budget must be one of steps, tokens, cost, per; got "minutes"'],
  [{ deliver: "email" }, "result or message"],
  [{ wording: { report: 3 } }, "wording.report must be text, or a function"],
  [{ treshold: 3 }, '"treshold" is not an option'],
  [[], "options must be an object"],
  [null, "options must be an object"],
])("refuses %j, in a file and at creation", (options, message) => {
  expect(parseOptions(options)).toEqual({ options: {}, problems: [expect.stringContaining(message)] });
  expect(() => createGuard(options)).toThrow(message);
});

it("refuses a config file from a newer release, and callbacks that are no functions", () => {
  expect(parseOptions({ version: 1 }).problems).toEqual([]);
  expect(parseOptions({ version: 2 }).problems).toEqual([expect.stringContaining("version must be 1")]);
  expect(() => createGuard({ onVerdict: "log" })).toThrow("onVerdict must be a function");
});
