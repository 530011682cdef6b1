import { expect, it } from "vitest";
import { answer, automation, call, chat, loop, person, progress } from "../../test/chat.ts";
import { LADDER, scanInput, verdicts } from "../../test/run.ts";

const stepsAfterStops = (run) => run.findings.flatMap(({ after }) => after?.steps ?? []);

it("lists a stop once, and charges it with the rest of the run", async () => {
  const { run, code } = await scanInput(chat(loop(25), progress(3), answer()));
  expect(verdicts(run)).toEqual(LADDER);
  expect(stepsAfterStops(run)).toEqual([19]);
  expect(run.findings.at(-1).report.blocker).toContain("12 crates");
  expect(code).toBe(1);
});

it("charges a stop only up to a person's next message, and goes on to find the next one", async () => {
  const { run } = await scanInput(chat(loop(12), person("Try the shelves."), progress(20), person("Again."), loop(11)));
  expect(verdicts(run)).toEqual([...LADDER, "remind 35", "remind 37", "remind 40", "stop 42"]);
  expect(stepsAfterStops(run)).toEqual([2, 1]);
});

it("keeps charging a stop while automated prompts prolong the loop", async () => {
  const { run } = await scanInput(chat(loop(11), automation("Go on."), loop(12)));
  expect(verdicts(run)).toEqual(LADDER);
  expect(stepsAfterStops(run)).toEqual([13]);
});

it("does not charge it with work that an automated prompt starts once the loop is over", async () => {
  const { run } = await scanInput(chat(loop(10), progress(4), answer(), automation("Next job."), progress(30, "b")));
  expect(stepsAfterStops(run)).toEqual([5]);
});

it("exits with 0 for a run that would only have been reminded", async () => {
  const { run, code } = await scanInput(chat(loop(9), answer()));
  expect([verdicts(run), code]).toEqual([LADDER.slice(0, 3), 0]);
});

it("finds a person's third report of a fault, with other messages in between", async () => {
  const fix = (way) => call("edit", { path: "basket.ts", old_text: `v${way}`, new_text: `v${way + 1}` }, "Edited.");
  const turns = [
    [person("The basket total shows as NaN."), fix(0), person("Commit it."), answer("Committed.")],
    [person("It still shows NaN."), fix(1), person("Which branch is this?"), answer("It is main.")],
    [person("Still NaN in the basket."), answer("Let me look.")],
  ];
  const { run, code } = await scanInput(chat(answer(), ...turns));
  expect([verdicts(run), run.findings[0].reason, code]).toEqual([["remind 6"], "same-complaint", 0]);
});
