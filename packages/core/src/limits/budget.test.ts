import { expect, it, vi } from "vitest";
import { automated, guardAfter, interventions, ladder, read, sameCall, say, times, user } from "../../test/story.ts";
import { createGuard, formatReport } from "../index.ts";

const work = (count, usage, from = 0) => times(count, (index) => ({ ...read(`src/file-${from + index}.ts`), usage }));
const actions = (guard, events) => events.map((event) => guard.observe(event).action);
const ALLOW = { type: "decision", choice: "allow" };

it.each([
  [{ steps: 10 }, undefined, "It has used 10 of 10 steps."],
  [{ tokens: 9500 }, { tokens: 1000 }, "It has used 10000 of 9500 tokens."],
  [{ cost: 1, steps: 100 }, { cost: 0.1 }, "It has cost $1.00 of $1.00."],
  [{ cost: "$5" }, { cost: 0.5226 }, "It has cost $5.23 of $5.00."],
  [{ cost: "0.004 USD" }, { cost: 0.00042 }, "It has cost $0.0042 of $0.004."],
])("warns once near %j, and stops at it", (budget, usage, blocker) => {
  expect(ladder(work(20, usage), { budget })).toEqual(["remind 8", "stop 10"]);
  const { finding, report } = interventions(work(20, usage), { budget }).at(-1);
  expect(finding).toMatchObject({ signal: "budget", reason: "budget-spent", count: 10, sinceStep: 1 });
  expect(formatReport(report).split("\n")).toEqual([
    "unloop stopped this run.",
    "Difficulty: The run has used up its budget.",
    `Blocker: ${blocker}`,
    "Help needed: Say whether to go on, or raise the budget.",
  ]);
});

it("warns early when one more step of the same size would reach the ceiling", () => {
  expect(ladder(work(5, { tokens: 400 }), { budget: { tokens: 1100 } })).toEqual(["remind 2", "stop 3"]);
});

it("lets an answer through at the ceiling, but not a program that keeps prompting", () => {
  const budget = { steps: 2 };
  expect(ladder([...work(1), say("Done.")], { budget })).toEqual(["remind 1"]);
  expect(ladder([say("One."), say("Two."), automated("Go on."), say("Three.")], { budget })).toEqual(["stop 2"]);
});

it("counts what is spent outside any step, and stops at once at a ceiling", () => {
  const guard = guardAfter(work(2, { cost: 1 }), { budget: { cost: 5, steps: 4 } });
  const spent = (cost) => ({ type: "usage", usage: { cost } });
  expect(actions(guard, [spent(1), spent(Number.NaN), spent(1), spent(1.5)])).toEqual([
    ...times(3, () => "continue"),
    "stop",
  ]);
  expect(guard.status()).toMatchObject({ steps: 2, report: { blocker: "It has cost $5.50 of $5.00." } });
  expect(ladder([spent(9), ...work(1, { cost: 1 })], { budget: { cost: 5 }, mode: "remind" })).toEqual(["remind 1"]);
});

it("stops each automated prompt on a spent budget before anything more is spent", () => {
  const guard = guardAfter(work(5), { budget: { steps: 5 } });
  const wake = automated("Check the build.");
  expect(actions(guard, [wake, wake])).toEqual(["stop", "stop"]);
  expect(guard.status().report.blocker).toBe("It has used 5 of 5 steps.");
  expect(actions(guard, [ALLOW, wake, user("Next."), wake])).toEqual(times(4, () => "continue"));
});

it("keeps a session's budget through a person's messages, and takes their guidance as a carry on", () => {
  const options = { budget: { steps: 10, per: "session" } };
  const events = [...work(5), user("Go on."), ...work(5, undefined, 5)];
  expect(ladder(events, options)).toEqual(["remind 8", "stop 10"]);
  const guard = guardAfter(events, options);
  expect(guard.observe(user("One more thing.")).action).toBe("stop");
  guard.observe({ type: "decision", choice: "guide", text: "Finish the tests." });
  expect(actions(guard, work(10, undefined, 10))).toEqual([...times(9, () => "continue"), "stop"]);
});

it("names a budget whose every step reports 0, once, but not for replayed steps or a first step that failed", () => {
  const errorsAfter = (events) => {
    const onError = vi.fn();
    guardAfter(events, { budget: { cost: 5 }, onError });
    return onError.mock.calls.map(([error]) => error.message);
  };
  const free = work(40, { tokens: 9, cost: 0 });
  expect(errorsAfter(free)).toEqual([expect.stringContaining("usage.cost is 0 in every step")]);
  const saved = free.map((step) => ({ ...step, replayed: true }));
  expect(errorsAfter([...saved, free[0], ...work(1, { cost: 1 }), ...free])).toEqual([]);
});

it("asks no usage of a step that is replayed", () => {
  const saved = work(5).map((step) => ({ ...step, replayed: true }));
  expect(ladder([...saved, ...work(1, { cost: 2 }, 5)], { budget: { cost: 1 } })).toEqual(["stop 6"]);
});

it("starts afresh when a person writes, and for nothing else", () => {
  const around = (event) => ladder([...work(5), event, ...work(5, undefined, 5)], { budget: { steps: 10 } });
  expect(around(user("Go on."))).toEqual([]);
  for (const event of [automated("Go on."), { type: "progress" }, { type: "compaction" }, ALLOW]) {
    expect(around(event)).toEqual(["remind 8", "stop 10"]);
  }
});

it("gives one more ladder's worth of steps for each carry on, also across a snapshot", () => {
  const options = { budget: { steps: 5 } };
  let guard = guardAfter(work(5), options);
  for (const from of [5, 15]) {
    guard.observe(ALLOW);
    guard = createGuard(options, JSON.parse(JSON.stringify(guard.snapshot())));
    expect(actions(guard, work(10, undefined, from))).toEqual([...times(9, () => "continue"), "stop"]);
  }
});

it("gives a step one verdict: a warning waits for a reminder, and a reminder gives way to the stop", () => {
  expect(ladder(sameCall(12), { budget: { steps: 10 } })).toEqual([
    "remind 3",
    "remind 5",
    "remind 8",
    "remind 9",
    "stop 10",
  ]);
  const { findings } = guardAfter(sameCall(3), { budget: { steps: 3 } }).status();
  expect(findings.map(({ reason }) => reason)).toEqual(["budget-low", "budget-spent"]);
});

it("remembers no pattern when a person confirms a stop at the budget", () => {
  const guard = guardAfter([...sameCall(2), { type: "decision", choice: "stop" }], { budget: { steps: 2 } });
  expect(guard.status().stoppedPatterns).toEqual([]);
});

it("only warns in remind mode, and tells of the stop once in observe mode", () => {
  expect(ladder(work(20), { budget: { steps: 10 }, mode: "remind" })).toEqual(["remind 8"]);
  const heard = [];
  const options = { budget: { steps: 10 }, mode: "observe", onVerdict: (verdict) => heard.push(verdict) };
  expect(ladder(work(20), options)).toEqual([]);
  expect(heard).toMatchObject([{ action: "remind" }, { action: "stop", report: { attempts: [] } }]);
});

it.each([
  [6, ["budget", "repeat"]],
  [14, ["repeat", "budget"]],
])("tells of a loop's stop and of a budget of %i steps once each in observe mode", (steps, signals) => {
  const { findings } = guardAfter(sameCall(20), { budget: { steps }, mode: "observe" }).status();
  expect(findings.filter(({ action }) => action === "stop").map(({ signal }) => signal)).toEqual(signals);
});

it("names usage that is not reported, once, and counts what is", () => {
  const onError = vi.fn();
  const events = [...work(1), ...work(1, { cost: Number.NaN }, 1), ...work(1, { cost: 2 }, 2)];
  expect(ladder(events, { budget: { cost: 1 }, onError })).toEqual(["stop 3"]);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    "unloop: fault in the budget: a step came without usage.cost, so budget.cost cannot count it",
  ]);
});

it("speaks Chinese", () => {
  const verdicts = interventions(work(5, { tokens: 10 }), { budget: { tokens: 50 }, language: "zh" });
  const text = [...verdicts.map(({ message }) => message), formatReport(verdicts.at(-1).report)].join("");
  expect(text).toContain("预算已用完");
  expect(text.replaceAll("unloop", "")).not.toMatch(/[a-z]/i);
});
