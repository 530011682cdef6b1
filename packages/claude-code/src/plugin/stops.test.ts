import { readdirSync } from "node:fs";
import { formatReport } from "@unloop/core";
import { ANSWER, RUNAWAY_TEXT, remindedAfter, replies, textOf, times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { withPlugin } from "../../test/hosts.ts";
import { findingsIn, openSession, SCHEDULED, shownIn } from "../../test/session.ts";
import {
  bash,
  byAgent,
  delegate,
  isSubagent,
  jsonLines,
  LADDER,
  scan,
  stage,
  withoutSignals,
} from "../../test/stories.ts";

const looping = (count = 14) => times(count, () => bash("echo 12 crates"));
const REPORT = /unloop stopped this run.*12 crates/s;

it("prints the report under -p, where Claude Code forces the exit code 0, and runs the user's notify", async () => {
  const { print, server, box } = await stage({ model: replies(looping()) });
  box.write(".claude/unloop.json", { notify: 'sleep 1; { echo "$UNLOOP_PROJECT"; cat; } >> notified' });
  const printed = await print();
  expect(printed).toEqual({ code: 0, stdout: expect.stringMatching(REPORT), stderr: "" });
  expect(remindedAfter(server.requests)).toEqual([3, 5, 8]);
  expect(server.requests).toHaveLength(10);
  expect(box.read(".claude/notified")).toBe(`${box.cwd}\n${printed.stdout}`);
});

it("tells a script of a stop in any language, although runaway text comes before the report", async () => {
  const { print, box } = await stage({ model: () => ({ text: RUNAWAY_TEXT, lingerMs: 5000 }) });
  box.write("project/.claude/unloop.json", { language: "zh", notify: `touch ${box.home}/notified` });
  const { stdout, stderr } = await print("--output-format", "json");
  expect(JSON.parse(stdout)).toMatchObject({ subtype: "success", result: expect.stringMatching(/\p{Script=Han}/u) });
  expect(box.read("outcome.json")).toMatch(/^\{"outcome":"stopped"/);
  expect(stderr).toMatch(/notify from .* is ignored/);
  expect(readdirSync(box.home)).not.toContain("notified");
});

it("stays stopped, and spends nothing, when a background task ends after the stop", async () => {
  const waiting = bash("until [ -e ../.claude/notified ]; do sleep 0.1; done", { run_in_background: true });
  const { box, server } = await stage({ model: replies([waiting, ...looping()]) });
  box.write(".claude/unloop.json", { thresholds: [2], stopAt: 3, notify: "echo once >> notified" });
  await using session = openSession(box, server.url, { ...withPlugin(), tools: ["Bash"] });
  await session.send("Count the crates.");
  const requestsAtStop = server.requests.length;
  expect((await session.turn()).at(-1).result).toMatch(REPORT);
  await session.close();
  expect(box.loopGuard().outcome).toBe("stopped");
  expect(box.read(".claude/notified")).toBe("once\n");

  await using resumed = openSession(box, server.url, { ...withPlugin(), tools: ["Bash"], continue: true });
  expect((await resumed.send("Check the crates.", SCHEDULED)).at(-1).result).toMatch(REPORT);
  expect(server.requests).toHaveLength(requestsAtStop);
});

it("shows the report of a run that ends stuck line by line, and on standard error", async () => {
  const { print, box } = await stage({ model: replies(looping(3)) });
  const { stdout, stderr } = await print("--output-format", "stream-json", "--verbose");
  const { outcome, report } = box.loopGuard();
  expect(outcome).toBe("stuck");
  expect(shownIn(jsonLines(stdout)).slice(1)).toEqual(formatReport(report).split("\n").filter(Boolean));
  expect(stderr).toContain(formatReport(report));
});

it("hangs up on a judge that outlasts timeoutMs", async () => {
  const { box, server } = await stage({ model: replies(looping()), judge: () => new Promise(() => {}) });
  box.write(".claude/unloop.json", { thresholds: [2], stopAt: 3, judge: { timeoutMs: 2000 } });
  await using session = openSession(box, server.url, { ...withPlugin(), tools: ["Bash"] });
  await session.send("Count the crates.");
  expect(box.loopGuard()).toMatchObject({ outcome: "stopped", report: { isSuspicion: true } });
  await expect.poll(() => server.questions.map(({ closedEarly }) => closedEarly), { timeout: 30_000 }).toEqual([true]);
});

it("stops a subagent on its own evidence, and hands its parent the report", async () => {
  const { stream, server, box } = await stage({ model: byAgent([...looping(2), delegate()], looping()) });
  const messages = await stream();
  expect(remindedAfter(server.requests.filter(isSubagent))).toEqual([3, 5, 8]);
  expect(server.requests.filter(isSubagent)).toHaveLength(10);
  expect(server.requests.at(-1).messages.map(textOf).join()).toMatch(REPORT);
  expect(messages.at(-1).result).toBe(ANSWER);

  expect(withoutSignals(findingsIn(messages))).toEqual(LADDER);
  const runs = await scan(`${box.home}/.claude/projects`);
  expect(runs.map(({ found }) => found).sort()).toEqual([[], findingsIn(messages)]);
  expect(runs[0].cost + runs[1].cost).toBeCloseTo(messages.at(-1).total_cost_usd, 4);
});

it("hands the parent the report of a subagent in the background", async () => {
  const model = byAgent([delegate({ run_in_background: true })], looping());
  const { print, server, box } = await stage({ model });
  box.write(".claude/unloop.json", { thresholds: [2], stopAt: 3 });
  await print();
  expect(isSubagent(server.requests.at(-1))).toBe(false);
  expect(server.requests.at(-1).messages.map(textOf).join()).toMatch(REPORT);
});

it("lets a subagent go on after its response is cut", async () => {
  const model = byAgent([delegate()], [{ text: RUNAWAY_TEXT, lingerMs: 5000 }, { text: "Hall B has 7." }]);
  const { print, server } = await stage({ model });
  await print();
  expect(remindedAfter(server.requests.filter(isSubagent))).toEqual([1]);
  expect(server.requests.at(-1).messages.map(textOf).join()).toContain("Hall B has 7.");
});
