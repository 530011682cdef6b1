import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { chat, loop, progress } from "../../test/chat.ts";
import { MISSING_FILE, piSession, reading, repeated } from "../../test/pi-session.ts";
import { fixture, jsonLines, unloop } from "../../test/run.ts";

const overview = async (input, ...flags) => (await unloop(["scan", "-", ...flags], { input })).stdout;
const run = (id, ...parts) => ({ id, messages: chat(...parts) });

const WEEK = [
  piSession({ id: "nudged", time: Date.parse("2026-01-05T09:00"), model: "small" }, repeated(3, reading(1)[0])),
  piSession({ id: "fine", time: Date.parse("2026-01-06T09:00") }, [MISSING_FILE, ...reading(2)]),
  piSession({ id: "worst", time: Date.parse("2026-01-07T14:30"), model: "large", prompt: "Deploy\nit." }, [
    ...reading(2),
    ...repeated(12, MISSING_FILE),
  ]),
].join("");

it("lists the worst runs first, then what the loops cost, what to fix, and how to guard the host", async () => {
  expect((await overview(WEEK)).replace(/(at step \d+: .*) \(.*\)/g, "$1 (…)")).toBe(`2026-01-07 14:30  warehouse  large
  "Deploy it."
  ...o!o!oo!oXoo
  Stop at step 12: bash cat config.json (…). Proven.
  Loop from step 3 to 14: 12 steps, 12K tokens, $6.00.
  Run worst: 14 steps, 14K tokens, $7.00 (pi, -)

2026-01-05 09:00  warehouse  small
  "Count the crates."
  .o!
  Reminder at step 3: read a/0.txt (…). Suspected.
  Loop from step 1 to 3: 3 steps, 3K tokens, $1.50.
  Run nudged: 3 steps, 3K tokens, $1.50 (pi, -)

. new  - waiting  o stale  ! reminded  X stopped

2 loops in 2 runs cost 15 steps, 15K tokens, $7.50 (75.0% of all steps).
Scanned 3 runs (pi) from 2026-01-05 to 2026-01-07: 20 steps, 20K tokens, $10.00.
Would have stopped 1 run, and only reminded 1.
Spent after a stop, in a loop or not: 2 steps, 2K tokens, $1.00.

Failures that recur most
  2 runs, 13 times  bash: cat: config.json: No such file or directory (in warehouse)

Loops by tool
  bash  12 steps, 12K tokens, $6.00
  read  3 steps, 3K tokens, $1.50

Loops by model
  large  12 steps, 12K tokens, $6.00
  small  3 steps, 3K tokens, $1.50

To open a run, add --show <id>. For a report to share, add --html report.html.
To guard Pi, with $UNLOOP as your clone of unloop:
pi install $UNLOOP
`);
});

it("says what it read, and how much was repeated, when nothing loops", async () => {
  expect(await overview(jsonLines([run("fine", loop(2), progress(2))]))).toBe(`No findings.
Scanned 1 run (openai-chat): 4 steps.
Repeated work: 1 step (25.0% of all steps).
`);
});

it("does not offer the guard to a host that already has it", async () => {
  expect(await overview(fixture("pi.jsonl"))).not.toContain("To guard");
  expect(await overview(fixture("claude-code.jsonl"))).toContain("To guard Claude Code");
});

it("lists the ten worst, or all when asked", async () => {
  const input = jsonLines(times(12, (index) => run(`run-${index}`, loop(10 + index))));
  const listed = async (...flags) => (await overview(input, ...flags)).match(/^run-\d+/gm);
  expect(await listed()).toEqual(times(10, (index) => `run-${11 - index}`));
  expect(await listed("--all")).toHaveLength(12);
});

it.each([[[]], [["--json"]], [["--show", "worst"]]])(
  "keeps only shapes and figures with --redact %j",
  async (flags) => {
    const text = await overview(WEEK, "--redact", ...flags);
    expect(text).toMatch(/project 1.*model \d/);
    expect(text).toContain("bash");
    expect(text).not.toMatch(/warehouse|large|Deploy|worst|config|Shelf/);
  },
);
