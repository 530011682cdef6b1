import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { drive, startRun } from "../../test/run.ts";
import { bash, sameCall, times, user } from "../../test/story.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const START = Date.parse("2026-01-01T00:00:00Z");

const never = () => new Promise(() => {});

const open = (options, day = 0) => startRun({ scope: "a", ...options }, { now: () => START + day * DAY_MS });

function interruptAfter(steps, options) {
  const { run } = open(options);
  run.add(...steps);
  return run.interrupt();
}

async function firstReminder(options, day) {
  const { run } = open(options, day);
  await run.next();
  return (await drive(run, sameCall(3))).findIndex(({ notes }) => notes.length > 0) + 1;
}

afterEach(() => vi.useRealTimers());

it("remembers an interrupted loop for one scope, for 30 days, as hashes, counts and dates", async () => {
  const store = new Map();
  expect(await interruptAfter(sameCall(4), { store })).toHaveLength(1);
  const fixture = JSON.parse(readFileSync(new URL("../../test/fixtures/v1/history.json", import.meta.url), "utf8"));
  expect(Object.fromEntries(store)).toEqual(fixture);
  const reopened = { store: new Map(Object.entries(fixture)) };
  expect(await firstReminder(reopened, 29)).toBe(2);
  expect(await firstReminder(reopened, 31)).toBe(3);
  expect(await firstReminder({ ...reopened, scope: "b" })).toBe(3);
});

it("keeps the latest 200 patterns, and loses none to concurrent runs", async () => {
  const store = new Map();
  const interrupt = (index) =>
    interruptAfter(
      times(4, () => bash(`job ${index}`, "no")),
      { store },
    );
  await Promise.all(times(150, interrupt));
  expect(store.get("unloop:a").entries).toHaveLength(150);
  await Promise.all(times(100, (index) => interrupt(150 + index)));
  expect(store.get("unloop:a").entries).toHaveLength(200);
});

it("does not overwrite a history from a newer release", async () => {
  const store = new Map([["unloop:a", { version: 2 }]]);
  const { run, faults } = open({ store });
  await drive(run, sameCall(4));
  expect([await run.interrupt(), store.get("unloop:a"), faults.length]).toEqual([[], { version: 2 }, 1]);
});

it.each([
  ["a stop", () => "stop", 1, 0],
  ["nothing", () => undefined, 0, 0],
  ["a rejection", () => Promise.reject(new Error("offline")), 0, 1],
  ["empty guidance", () => ({ choice: "guide", text: " " }), 0, 1],
])("after %s from onStuck, stops and remembers %i loops", async (_, onStuck, remembered, faultCount) => {
  const store = new Map();
  const { run, faults } = open({ store, onStuck });
  const plans = await drive(run, sameCall(10));
  expect([plans.at(-1).action, store.size, faults.length]).toEqual(["end", remembered, faultCount]);
});

it.each([
  ["awaits an async scope", async () => "ada", ["unloop:ada"], 0],
  ["reports one that rejects", () => Promise.reject(new Error("no session")), [], 1],
  ["reports one that gives an object", () => ({ id: "ada" }), [], 1],
])("%s", async (_, scope, keys, faultCount) => {
  const store = new Map();
  const { run, faults } = open({ store, scope });
  await drive(run, sameCall(4));
  await run.interrupt();
  expect([[...store.keys()], faults.length]).toEqual([keys, faultCount]);
});

it("takes an abort for an interrupt only while the run is going, and when the caller says so", async () => {
  const rememberedAfter = async (reason, end = () => {}) => {
    const store = new Map();
    const { run } = open({ store, isInterrupt: (given) => given === "user" });
    await drive(run, [user("Count the crates."), ...sameCall(4)]);
    await end(run);
    await run.aborted(reason);
    return store.size;
  };
  const finish = (run) => run.finish();
  expect([
    await rememberedAfter("user"),
    await rememberedAfter("timeout"),
    await rememberedAfter("user", finish),
  ]).toEqual([1, 0, 0]);
});

it("waits two seconds for a store that hangs, and reports it", async () => {
  vi.useFakeTimers();
  const { run, faults } = open({ store: { get: never, set: never } });
  const planning = run.next();
  await vi.advanceTimersByTimeAsync(2000);
  expect([(await planning).action, faults]).toEqual(["send", [expect.stringContaining("no answer within 2 s")]]);
});

it("lets a write that hangs hold up no other scope, and its own only until the deadline", async () => {
  vi.useFakeTimers();
  const written = [];
  const store = { get: () => undefined, set: (key) => (written.push(key) === 1 ? never() : undefined) };
  for (const scope of ["a", "a", "b"]) void interruptAfter(sameCall(4), { store, scope });
  await vi.advanceTimersByTimeAsync(0);
  expect(written).toEqual(["unloop:a", "unloop:b"]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(written).toEqual(["unloop:a", "unloop:b", "unloop:a"]);
  expect(vi.getTimerCount()).toBe(0);
});
