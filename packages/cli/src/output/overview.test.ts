import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { answer, chat, loop, progress } from "../../test/chat.ts";
import { fixture, jsonLines, unloop } from "../../test/run.ts";

const overview = async (runs, ...flags) => (await unloop(["scan", "-", ...flags], { input: jsonLines(runs) })).stdout;
const run = (id, ...parts) => ({ id, messages: chat(...parts) });

it("lists the worst runs first, then the totals", async () => {
  const runs = [
    run("nudged", loop(3)),
    run("fine", answer()),
    run("bad", loop(11)),
    run("worst", progress(2), loop(14)),
  ];
  const text = (await overview(runs)).replace(/(at step \d+: ).*lookup.*/g, "$1…");
  expect(text).toBe(`worst
  16 steps (openai-chat, -)
  ...o!o!oo!oXoooo
  Stop at step 12: …
  After the stop: 4 steps.

bad
  11 steps (openai-chat, -)
  .o!o!oo!oXo
  Stop at step 10: …
  After the stop: 1 step.

nudged
  3 steps (openai-chat, -)
  .o!
  Reminder at step 3: …

. new  o stale  ! reminded  X stopped

Scanned 4 runs: 31 steps.
Would have stopped 2 runs, and only reminded 1.
Spent after a stop: 5 steps (16.1% of all steps).
To open a run, add --show <id>.
`);
});

it("says when there is nothing to report", async () => {
  expect(await overview([run("fine", progress(3))])).toBe("Scanned 1 run: 3 steps.\nNo findings.\n");
});

it("gives tokens and cost where they were recorded", async () => {
  const { stdout } = await unloop(["scan", "-", "--stop-at", "3"], { input: fixture("pi-first-format.jsonl") });
  expect(stdout).toContain("After the stop: 2 steps, 2.1K tokens, $0.50.");
});

it("lists the ten worst, or all when asked", async () => {
  const runs = times(12, (index) => run(`run-${index}`, loop(10 + index)));
  const listed = async (...flags) => (await overview(runs, ...flags)).match(/^run-\d+/gm);
  expect(await listed()).toEqual(times(10, (index) => `run-${11 - index}`));
  expect(await listed("--all")).toHaveLength(12);
});
