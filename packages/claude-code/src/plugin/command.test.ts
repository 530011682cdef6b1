import { ANSWER, lookup, refund, remindedAfter, replies, times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { withPlugin } from "../../test/hosts.ts";
import { openSession, SCHEDULED } from "../../test/session.ts";
import { bash, stage } from "../../test/stories.ts";
import { HAS_TMUX, openTerminal } from "../../test/terminal.ts";

it.skipIf(!HAS_TMUX)("rings at a stop and shows a rule, which one command saves before the run goes on", async () => {
  const { box, server, flags } = await stage({
    model: replies(times(8, () => bash("echo in transit"))),
    aside: ({ toolsOff }) => (toolsOff ? { text: "Tracking a parcel" } : undefined),
  });
  const rule = '"Bash(echo in transit)": { "waiting": true }';
  const file = (rules = "") => `// Ours.\r\n{\r\n${rules}  "thresholds": [2], "stopAt": 3,\r\n}\r\n`;
  box.write("project/.claude/unloop.json", file());
  box.write(".claude/unloop.json", { judge: false });
  using terminal = openTerminal(box, "Track the parcel.", ...flags);
  await terminal.shows(rule);
  await terminal.rings();
  expect(terminal.screen()).toContain("unloop stopped this run");
  expect(box.read("project/.claude/unloop.json")).toBe(file());

  await terminal.submit("/unloop not-a-loop");
  await terminal.shows(ANSWER);
  expect(terminal.screen()).not.toContain("\uFFFD");
  expect(box.read("project/.claude/unloop.json")).toBe(file(`  "tools": { ${rule} },\r\n`));
  expect(server.requests).toHaveLength(9);
});

it("shows a stop and answers it after a resume, and the rule outlasts the person's next message", async () => {
  const crates = (count: number) => [...times(count, () => lookup("crates")), { text: ANSWER }];
  const { box, server } = await stage({ model: replies([...crates(5), ...crates(4)]) });
  box.write(".claude/unloop.json", { thresholds: [2], stopAt: 3 });
  await using first = openSession(box, server.url, withPlugin());
  const { result: report } = (await first.send("Count the crates.")).at(-1);
  await first.close();

  await using session = openSession(box, server.url, { ...withPlugin(), continue: true });
  const say = async (text: string) => (await session.send(text)).at(-1).result;
  const state = await say("/unloop");
  for (const part of ['On, in mode "stop"', report, "lookup({query: crates})"]) expect(state).toContain(part);
  expect(await say("/unloop Not a loop")).toContain("Saved in");
  expect((await session.turn()).at(-1).result).toBe(ANSWER);
  expect(await say("Count them again.")).toBe(ANSWER);
  expect(remindedAfter(server.requests)).toEqual([2]);
  expect(JSON.parse(box.read("project/.claude/unloop.json"))).toEqual({
    tools: { "lookup({query: crates})": { waiting: true } },
  });
  expect(await say("/unloop not-a-loop")).toContain("No run has ended in a loop");
});

it("is paused by /unloop off, also after a resume, until /unloop on", async () => {
  const turn = [...times(3, () => refund("A1")), { text: ANSWER }];
  const { box, server } = await stage({ model: replies([...turn, ...turn]) });
  box.write(".claude/unloop.json", { tools: { refund: { maxIdentical: 1 } } });
  await using first = openSession(box, server.url, withPlugin());
  await first.send("/unloop off");
  expect((await first.send("/unloop")).at(-1).result).toContain("Paused");
  await first.close();

  await using second = openSession(box, server.url, { ...withPlugin(), continue: true });
  await second.send("Refund A1.", SCHEDULED);
  expect(server.toolRuns).toHaveLength(3);
  expect(remindedAfter(server.requests)).toEqual([]);
  await second.send("/unloop on");
  await second.send("Refund A1.");
  expect(server.toolRuns).toHaveLength(4);
});
