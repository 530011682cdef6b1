import { describe, expect, it } from "vitest";
import { bash, edit, ladder, PLAIN_LADDER, read, sameCall, say, step, stream, times } from "../../test/story.ts";
import { openGuard } from "../guard.ts";
import { createGuard, formatReport } from "../index.ts";
import { resolveSettings } from "../options/settings.ts";

const failing = (count) => times(count, () => bash("make", "Error: no rule to make target", true));
const purge = (count) => times(count, () => step("purge", { limit: 100 }, { deleted: 100, hasMore: true }));
const DELIBERATE = { type: "reprieve", kind: "deliberate" };

function openAfter(events) {
  const open = openGuard(resolveSettings({}), undefined);
  for (const event of events) open.guard.observe(event);
  return open;
}

/** Answers each stop, through a snapshot, and lists the verdicts up to the stop that stands. */
function answering(answer, events) {
  let guard = createGuard();
  const told = [];
  for (const event of events) {
    const { action, finding } = guard.observe(event);
    if (action !== "continue") told.push(`${action} ${finding.step}`);
    if (action !== "stop") continue;
    guard.observe(answer);
    guard = createGuard({}, guard.snapshot());
    if (guard.status().rung === "stop") break;
  }
  return told;
}

describe("a judge's yes", () => {
  it("lets a purge finish, with no reminder in between", () => {
    expect(answering(DELIBERATE, purge(30))).toEqual([...PLAIN_LADDER, "stop 20"]);
  });

  it("lasts until the count has doubled, and not past a wait's limit", () => {
    expect(answering(DELIBERATE, purge(400))).toEqual([...PLAIN_LADDER, "stop 20", "stop 40", "stop 80", "stop 145"]);
  });

  it("gives a wait that ran out as long again, once", () => {
    const waits = times(900, () => bash("sleep 30; cat status", "busy"));
    expect(answering(DELIBERATE, waits).slice(-2)).toEqual(["stop 145", "stop 290"]);
  });

  it("ends edits that never move their check", () => {
    const tries = times(400, (index) => [edit("a.c", `v${index}`, `v${index + 1}`), ...failing(1)]);
    expect(Number(answering(DELIBERATE, tries).at(-1).slice(5))).toBeLessThan(150);
  });

  it("is wanted only for a suspected stop that it can still lift", () => {
    const lifted = [10, 10, 20, 40].flatMap((count) => [...purge(count), DELIBERATE]);
    const runs = [purge(9), purge(10), failing(10), [...lifted, ...purge(65)]];
    expect(runs.map((events) => openAfter(events).canLift())).toEqual([false, true, false, false]);
  });

  it("does not cover a failure that follows", () => {
    expect(answering(DELIBERATE, [...purge(12), ...failing(10)]).at(-1)).toBe("stop 22");
  });
});

it.each([undefined, Number.NaN, -1, "many", 1e6])("bounds an escalation of %s steps", (steps) => {
  const guard = openAfter([...failing(10), { type: "reprieve", kind: "escalated", steps }]).guard;
  expect(failing(150).map((event) => guard.observe(event).action)).toContain("stop");
});

describe("a person's leave", () => {
  it("holds, though an argument that is ignored varies", () => {
    const calls = times(60, (index) => step("lookup", { id: 7, call_reason: `try ${index}` }, "12 crates"));
    expect(answering({ type: "decision", choice: "allow" }, calls)).toEqual(PLAIN_LADDER);
  });

  it("is for one more ladder's worth with `once`", () => {
    const once = { type: "decision", choice: "allow", once: true };
    expect(answering(once, failing(35))).toEqual([...PLAIN_LADDER, "stop 20", "stop 30"]);
  });
});

describe("certainty", () => {
  it("is proven for a call that keeps failing", () => {
    const { finding, report } = openAfter(failing(10)).loopReport();
    expect(ladder(failing(10))).toEqual(PLAIN_LADDER);
    expect(finding.certainty).toBe("proven");
    expect(formatReport(report)).not.toContain("suspicion");
  });

  it("is suspected for a success that does not change, and the report says so", () => {
    const { finding, report } = openAfter(purge(10)).loopReport();
    expect(finding.certainty).toBe("suspected");
    expect(formatReport(report)).toContain("This is a suspicion");
    expect(formatReport({ ...report, language: "zh" })).toContain("这只是怀疑");
  });
});

describe("the report of the present loop", () => {
  const RUNAWAY = stream("Let me run the tests again now. ".repeat(40));

  it.each([
    ["an answer in words", [...failing(3), say("I give up."), say("Really, nothing works here.")], "failed-again"],
    ["a cut", RUNAWAY, "runaway-text"],
  ])("is given after %s, and changes nothing", (_, events, reason) => {
    const { guard, loopReport } = openAfter(events);
    const before = guard.snapshot();
    expect(loopReport().finding.reason).toBe(reason);
    expect(formatReport(loopReport().report)).toMatch(/^This run ended while it was in a loop/);
    expect(guard.snapshot()).toEqual(before);
  });

  it.each([
    ["no reminder", sameCall(2)],
    ["progress", [...failing(8), read("a.c"), say("Done.")]],
    ["a judge's yes", [...purge(10), DELIBERATE, ...purge(2)]],
    ["a sound answer to a cut", [...RUNAWAY, say("All twelve pass.")]],
  ])("is not given after %s", (_, events) => {
    expect(openAfter(events).loopReport()).toBeUndefined();
  });
});
