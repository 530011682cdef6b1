import { expect, it } from "vitest";
import { times } from "../test/story.ts";
import { detectLoop, shouldStop } from "./index.ts";

const NO_LOOP = { looping: false, pattern: null, count: 0 };
const rounds = times(4, () => [{ tool: "search" }, { tool: "fetch" }]);

it("gives the first window that is seen often enough, with its total in the whole list", () => {
  expect(detectLoop(rounds, { window: 2 })).toEqual({ looping: true, pattern: "search>fetch", count: 4 });
  expect(detectLoop([..."aaabbbbb"], { window: 1 })).toEqual({ looping: true, pattern: "a", count: 3 });
});

it("lets windows overlap, four events wide and three times by default", () => {
  expect([shouldStop([..."aaaaaa"]), shouldStop([..."aaaaa"])]).toEqual([true, false]);
});

it("knows an event by its tool, else its name, else its type", () => {
  const events = [{ tool: "a", name: "x" }, { name: "b", type: "x" }, { type: "c" }, {}, 7, null];
  expect(detectLoop([...events, ...events], { window: 6, repeatThreshold: 2 }).pattern).toBe("a>b>c><unknown>>7>null");
});

it("does not merge names that hold the separator", () => {
  expect(detectLoop(["a>b", "c", "a", "b>c"], { window: 2, repeatThreshold: 2 })).toEqual(NO_LOOP);
});

it.each([{ window: 0 }, { repeatThreshold: 1 }, { window: 9 }])("finds nothing with %j", (options) => {
  expect(detectLoop(rounds, options)).toEqual(NO_LOOP);
});
