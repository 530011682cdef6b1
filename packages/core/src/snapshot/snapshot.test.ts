import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { SNAPSHOT_STORY } from "../../test/snapshot-story.ts";
import { call, dice, guardAfter, parallel, sameCall, step, stream, times } from "../../test/story.ts";
import { createGuard } from "../index.ts";

const stored = () => JSON.parse(readFileSync(new URL("../../test/fixtures/v1/snapshot.json", import.meta.url), "utf8"));

it("opens a version 1 snapshot whole, and goes on to the stop", () => {
  const guard = createGuard({}, stored());
  const verdict = guard.observe(sameCall(1)[0]);
  expect(verdict).toMatchObject({
    action: "stop",
    report: { attempts: [{ action: "bash cat stock.txt", count: 10 }] },
  });
});

it("opens a version 2 snapshot whole, and goes on to the stop", () => {
  const { options, before, after } = SNAPSHOT_STORY;
  const saved = JSON.parse(readFileSync(new URL("../../test/fixtures/v2/snapshot.json", import.meta.url), "utf8"));
  const guard = createGuard(options, saved);
  expect(guard.status()).toEqual(guardAfter(before, options).status());
  expect(guard.check({ tool: "refund", input: { order: 7 } }).action).toBe("refuse");
  expect(after.map((event) => guard.observe(event)).at(-1)).toMatchObject({
    action: "stop",
    finding: { sinceStep: 4, times: 10 },
    report: { attempts: [{ action: "bash make", count: 10 }] },
  });
});

it.each([
  [{ ...stored(), version: 3 }, "version 3, from a newer release"],
  [{ ...stored(), state: stored().state.replace('"score":8', '"score":9') }, "damaged"],
  [{ ...stored(), version: undefined }, "damaged"],
  ["{}", "damaged"],
])("reports a snapshot that it cannot read once, and starts afresh (%#)", (snapshot, cause) => {
  const onError = vi.fn();
  const guard = createGuard({ onError }, snapshot);
  expect(sameCall(3).map((event) => guard.observe(event).action)).toEqual(["continue", "continue", "remind"]);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining(cause)]);
});

it("changes no verdict for a tool whose name is too long to keep whole", () => {
  const tool = `mcp__${"warehouse_".repeat(8)}search`;
  const events = times(8, (index) => step(tool, { query: `crates${"?".repeat(index)}` }, "None."));
  const whole = createGuard();
  let restored = createGuard();
  for (const event of events) {
    restored = createGuard({}, restored.snapshot());
    expect(restored.observe(event)).toEqual(whole.observe(event));
  }
  expect(whole.status().findings).not.toEqual([]);
});

it("stays under 64 KB with every part full, in three-byte characters", () => {
  const roll = dice(1);
  const text = (length) => times(length, () => String.fromCharCode(0x4e00 + roll(20_000))).join("");
  const guard = guardAfter([]);
  let largest = 0;
  function observe(events) {
    for (const event of events) guard.observe(event);
    largest = Math.max(largest, Buffer.byteLength(JSON.stringify(guard.snapshot())));
  }
  const stuckStep = () => {
    const failure = `Error: ${text(300)}`;
    return parallel(times(40, () => call(text(80), { text: text(200) }, failure, true)));
  };

  for (let round = 0; round < 8; round++)
    observe([...Array(12).fill(stuckStep()), { type: "decision", choice: "allow" }]);
  for (let round = 0; round < 700; round++) {
    observe([parallel([call("read", { round }, times(9, () => text(5)).join("\n"))])]);
    if (round % 100 === 99) observe(Array(14).fill(stuckStep()));
  }
  observe([{ type: "interrupt" }]);
  for (let piece = 0; piece < 700; piece++) observe(stream(`${text(8)}。`, 9, piece % 2 ? "text" : "reasoning"));
  expect(largest).toBeGreaterThan(40_000);
  expect(largest).toBeLessThan(64_000);
});
