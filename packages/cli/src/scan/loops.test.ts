import { join } from "node:path";
import { expect, it } from "vitest";
import { answer, chat, loop, person, progress } from "../../test/chat.ts";
import { MISSING_FILE, piSession, reading, repeated } from "../../test/pi-session.ts";
import { folderWith, scanInput, unloop } from "../../test/run.ts";

const loopsIn = async (...parts) => (await scanInput(chat(...parts))).run.loops.map(({ from, to }) => [from, to]);

it("charges a loop with its own steps, and not with the work after it", async () => {
  const input = piSession({ id: "s", time: 0 }, [...reading(5), ...repeated(14, MISSING_FILE), ...reading(80, "b")]);
  const { run } = await scanInput(input);
  expect(run.loops).toMatchObject([{ from: 6, to: 19, steps: 14, tokens: 14_000, cost: 7 }]);
  expect(run.findings.at(-1).after.steps).toBe(84);
  expect((await unloop(["scan", "-"], { input })).stdout).toContain("1 loop in 1 run cost 14 steps, 14K tokens, $7.00");
});

it("does not end a loop at a glance elsewhere, nor charge it with the answer", async () => {
  expect(await loopsIn(loop(6), progress(1), loop(3), answer())).toEqual([[1, 10]]);
});

it("ends a loop when a person speaks", async () => {
  expect(await loopsIn(loop(4), person("Again."), loop(3))).toEqual([
    [1, 4],
    [5, 7],
  ]);
});

it("finds a second loop after a stop, since the run did go on", async () => {
  expect(await loopsIn(loop(10), progress(30), loop(8, "count"))).toEqual([
    [1, 10],
    [41, 48],
  ]);
});

it("does not call a repeat that earned no finding a loop", async () => {
  const { run } = await scanInput(chat(loop(2), progress(3)));
  expect(run).toMatchObject({ loops: [], inLoops: { steps: 0 }, repeated: { steps: 1 } });
});

it("reports a spent budget as a stop, and not as a loop", async () => {
  const config = join(folderWith({ "unloop.json": { budget: { cost: 5 } } }), "unloop.json");
  const { stdout, code } = await unloop(["scan", "-", "--config", config], {
    input: piSession({ id: "s", time: 0 }, reading(12)),
  });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/Stop at step 10.*No loops.*stopped 1 run/s)]);
});
