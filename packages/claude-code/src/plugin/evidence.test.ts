import { readFileSync } from "node:fs";
import { ANSWER, lookup, RUNAWAY_TEXT, remindedAfter, replies, textOf, times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { withPlugin } from "../../test/hosts.ts";
import { findingsIn, openSession } from "../../test/session.ts";
import { bash, COMPLAINTS, call, FIXES, LADDER, scan, stage, withoutSignals } from "../../test/stories.ts";

const repeating = (reply, count = 14) => replies(times(count, () => reply));

/** Gives the live findings, once a scan of the saved session has found the same. */
async function sameInScan(messages, box, ...flags) {
  const [run] = await scan(box.transcripts()[0], ...flags);
  expect(run.found).toEqual(findingsIn(messages));
  return withoutSignals(run.found);
}

describe("Claude Code's noise hides no loop, live or scanned", () => {
  it("long output that is saved under a random name", async () => {
    const { stream, box, server } = await stage({ model: repeating(bash("seq 1 30000")) });
    const messages = await stream();
    expect(server.requests[1].raw).toContain("<persisted-output>");
    expect(await sameInScan(messages, box)).toEqual(LADDER);

    box.write("stream.jsonl", messages.map((message) => JSON.stringify(message)).join("\n"));
    expect(await scan(`${box.home}/stream.jsonl`)).toMatchObject([{ found: findingsIn(messages) }]);
  });

  it("background tasks, and their notifications between the steps", async () => {
    const { stream, box, server } = await stage({ model: repeating(bash("true", { run_in_background: true }), 10) });
    const messages = await stream();
    expect(server.requests[9].raw).toContain("<task-notification>");
    expect(withoutSignals(findingsIn(messages)).slice(0, 4)).toEqual(LADDER);
    expect(withoutSignals((await scan(box.transcripts()[0]))[0].found).slice(0, 4)).toEqual(LADDER);
  });

  it("a file that is read again", async () => {
    const { stream, box } = await stage({ model: () => call("Read", { file_path: `${box.cwd}/stock.txt` }) });
    box.write("project/stock.txt", "12 crates\n");
    expect(await sameInScan(await stream(), box)).toEqual(LADDER);
  });
});

it("scans a cut as it was given live", async () => {
  const steps = [bash("echo 1"), { text: RUNAWAY_TEXT, lingerMs: 5000 }, ...times(3, () => bash("echo 2"))];
  const { stream, box } = await stage({ model: replies(steps) });
  expect(await sameInScan(await stream(), box)).toEqual(["cut 2", expect.stringMatching(/^remind/)]);
});

it("starts afresh when a person writes in the middle of a turn", async () => {
  const model = (_, index) => {
    if (index === 6) session.write("Keep checking, please.");
    return index < 13 ? { ...lookup("crates"), lingerMs: index === 6 ? 500 : 0 } : { text: ANSWER };
  };
  const { box, server } = await stage({ model });
  await using session = openSession(box, server.url, withPlugin());
  const messages = await session.send("Count the crates.");
  await session.close();
  expect(await sameInScan(messages, box)).toEqual(["remind 3", "remind 5", "remind 10", "remind 12"]);
});

it("stops a Stop hook that keeps getting the same reply", async () => {
  const { stream, box } = await stage({ model: () => ({ text: "I need the password." }) });
  const command = `echo '{"decision": "block", "reason": "Keep going."}'`;
  box.write(".claude/settings.json", { hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } });
  box.write(".claude/unloop.json", { thresholds: [2], stopAt: 4 });
  const messages = await stream("--max-turns", "20");
  expect(findingsIn(messages)).toEqual([
    expect.stringMatching(/^remind.*stall/),
    expect.stringMatching(/^stop.*stall/),
  ]);
  expect(messages.at(-1).result).toContain("unloop stopped this run");
  await sameInScan(messages, box, "--config", `${box.home}/.claude/unloop.json`);
});

it("keeps its evidence through a compaction", async () => {
  const isSummary = ({ messages }) =>
    messages.slice(-2).some((message) => /summary of the conversation/.test(textOf(message)));
  const { stream, box, server } = await stage({
    model: (_, index) => ({ ...bash("echo 12 crates"), usage: { input: index === 5 ? 990_000 : 1000, output: 50 } }),
    aside: (request) => (isSummary(request) ? { text: "<summary>Counting crates.</summary>" } : undefined),
  });
  box.write(".claude/unloop.json", { budget: { steps: 12 } });
  // Claude Code keeps the last thinking block after its summary, which the server accepts only from this generation.
  const findings = findingsIn(await stream("--model", "claude-sonnet-4-6"));
  expect(readFileSync(box.transcripts()[0], "utf8")).toContain("compact_boundary");
  expect(findings.at(-1)).toMatch(/^stop/);
  expect(server.requests.length).toBeLessThanOrEqual(12);
  const [{ found }] = await scan(box.transcripts()[0]);
  expect(findings.slice(0, 3)).toEqual(found.slice(0, 3));
});

it.each(["live", "after a resume"])("reminds at the third report of one fault, %s", async (when) => {
  const { box, server } = await stage({ model: replies(FIXES) });
  await using first = openSession(box, server.url, withPlugin());
  for (const complaint of COMPLAINTS.slice(0, 2)) await first.send(complaint);
  if (when !== "live") await first.close();
  await using second = when === "live" ? first : openSession(box, server.url, { ...withPlugin(), continue: true });
  expect(findingsIn(await second.send(COMPLAINTS[2]))).toEqual(["remind 5 complaint"]);
  expect(remindedAfter(server.requests)).toEqual([4]);
});

it.each([
  ["keeps its evidence in a session that is resumed", {}, 10],
  ["starts afresh in a fork, whose transcript is written only later", { forkSession: true }, 15],
])("%s", async (_, how, calls) => {
  const steps = [...times(6, () => lookup("crates")), { text: ANSWER }, ...times(9, () => lookup("crates"))];
  const { box, server } = await stage({ model: replies(steps) });
  await using first = openSession(box, server.url, withPlugin());
  await first.send("Count the crates.");
  await first.close();
  await using second = openSession(box, server.url, { ...withPlugin(), continue: true, ...how });
  await second.send("Continue.", { automated: true });
  expect(server.toolRuns).toHaveLength(calls);
});

it("counts the steps of a session and its fork once in a scan", async () => {
  const steps = [...times(4, (aisle) => bash(`echo ${aisle}`)), { text: ANSWER }, bash("echo fork")];
  const { print, box } = await stage({ model: replies(steps) });
  await print();
  await print("--continue", "--fork-session");
  const runs = await scan(`${box.home}/.claude/projects`);
  expect(runs.map((run) => run.steps).sort()).toEqual([2, 5]);
});
