import { setImmediate } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { guardAfter, ladder, PLAIN_LADDER, sameCall } from "../test/story.ts";
import { createGuard } from "./index.ts";

const messagesOf = (onError) => onError.mock.calls.map(([error]) => error.message);

function fail() {
  throw new Error("out of order");
}

it.each([
  ["throws", fail],
  ["rejects", async () => fail()],
])("reports an onVerdict that %s once, and guards as before", async (_, onVerdict) => {
  const onError = vi.fn();
  expect(ladder(sameCall(12), { onVerdict, onError })).toEqual(PLAIN_LADDER);
  await setImmediate();
  expect(messagesOf(onError)).toEqual(["unloop: fault in onVerdict: out of order"]);
});

it("survives an onError that throws too", () => {
  expect(ladder(sameCall(12), { onVerdict: fail, onError: fail })).toEqual(PLAIN_LADDER);
});

it("reports malformed events once, and goes on", () => {
  const onError = vi.fn();
  const events = [null, { type: "party" }, { type: "delta" }, ...sameCall(3)];
  expect(ladder(events, { onError })).toEqual(["remind 3"]);
  expect(messagesOf(onError)).toEqual([expect.stringContaining("fault in an event")]);
});

it("does nothing when it is off, and hands its snapshot on", () => {
  const heard = vi.fn();
  const limits = { tools: { bash: { maxIdentical: 1 } }, budget: { steps: 2 } };
  const snapshot = guardAfter(sameCall(1), limits).snapshot();
  const guard = createGuard({ ...limits, mode: "off", onVerdict: heard, onError: heard }, snapshot);
  for (const event of [null, ...sameCall(12)]) expect(guard.observe(event).action).toBe("continue");
  expect(guard.check(sameCall(1)[0].calls[0]).action).toBe("allow");
  expect(guard.snapshot()).toEqual(createGuard(limits, snapshot).snapshot());
  expect(guard.status().steps).toBe(1);
  expect(heard).not.toHaveBeenCalled();
});

it("warns on the console when there is no onError", () => {
  using warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  createGuard().observe({ type: "party" });
  expect(warn).toHaveBeenCalledExactlyOnceWith("unloop: fault in an event: unknown event type party");
});

it("is not changed by what a caller does to a status", () => {
  const guard = guardAfter(sameCall(10));
  const before = structuredClone(guard.status());
  const { findings, report } = guard.status();
  findings[0].tools.push("other");
  report.attempts[0].count = 0;
  expect(guard.status()).toEqual(before);
});
