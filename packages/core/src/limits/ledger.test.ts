import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { automated, bash, COMPACTION, guardAfter, interventions, noun, step, times, user } from "../../test/story.ts";
import { createGuard, formatReport } from "../index.ts";
import { takeSnapshot } from "../snapshot/snapshot.ts";
import { createState } from "../state.ts";

const ONCE = { tools: { refund: { maxIdentical: 1 } } };
const refund = (order = "A1") => ({ tool: "refund", input: { order } });
const refunded = (order = "A1") => step("refund", { order }, "Refunded.");
const isRefused = (guard, call = refund()) => guard.check(call).action === "refuse";

/** One step as a host takes it: each call is checked, and a refused one gets the message as its error. */
function take(guard, ...pending) {
  const calls = pending.map((call) => {
    const answer = guard.check(call);
    return answer.action === "allow"
      ? { ...call, output: "Done." }
      : { ...call, output: answer.message, isError: true };
  });
  return { calls, ran: calls.filter((call) => !call.isError).length, verdict: guard.observe({ type: "step", calls }) };
}

it("runs a call once, refuses it from then on, and stops at the usual count", () => {
  const heard = [];
  const guard = createGuard({ ...ONCE, onVerdict: (verdict) => heard.push(verdict) });
  const steps = times(10, () => take(guard, refund()));

  expect(steps.map(({ ran }) => ran)).toEqual([1, ...times(9, () => 0)]);
  expect(steps[1].calls[0].output).toContain("already succeeded, so it was not run again");
  expect(heard.map(({ action, finding }) => `${action} ${finding.count}`)).toEqual([
    ...times(9, (index) => `refuse ${index + 2}`),
    "stop 10",
  ]);
  expect(heard.at(-1).finding).toMatchObject({ signal: "duplicate", reason: "refused-again", sinceStep: 2 });
  expect(formatReport(guard.status().report)).toContain("1. refund A1 (×9)\n     → Refused, and not run again.");
  expect(guard.status().lastStep).toEqual({ novelty: "stale", reason: "refused" });

  // Saved steps carry no mark and are never checked, and still lead to the same stop.
  const saved = steps.map(({ calls }) => ({ type: "step", calls }));
  expect(guardAfter(saved, ONCE).status().report).toEqual(guard.status().report);
});

it("counts copies inside one step, lets siblings run, and does not stop a model that has not yet been told", () => {
  const guard = createGuard({ tools: { refund: { maxIdentical: 2 } } });
  const { calls, ran, verdict } = take(guard, ...times(20, () => refund()), refund("B2"));
  expect([ran, verdict.action]).toEqual([3, "continue"]);
  expect(calls[2].output).toContain("already made in this step");
});

it("gives the same answer when asked twice about one call", () => {
  const guard = createGuard(ONCE);
  expect(["a", "a", "b"].map((id) => isRefused(guard, { ...refund(), id }))).toEqual([false, false, true]);
});

it.each([
  ["an error", "gateway timeout", true],
  ["an error without words", "502", true],
  ["an error in an envelope", { isError: true, content: [{ type: "text", text: "declined" }] }, false],
  ["an error as text", "Error: gateway timeout", false],
  ["an error in a field", { error: "timeout" }, false],
  ["a status", { status: "failed" }, false],
  ["a sentence", "Refund failed: card expired", false],
  ["an HTTP status", "401 Unauthorized", false],
  ["an error in Chinese", "退款失败：超时", false],
  ["no result", undefined, false],
])("lets a call be tried again after %s", (_, output, isError) => {
  const guard = createGuard(ONCE);
  guard.check(refund());
  guard.observe(step("refund", { order: "A1" }, output, isError));
  expect(isRefused(guard)).toBe(false);
});

it.each([
  "Refund for the failed delivery issued",
  "Failed payment notice sent to Ada",
  "Email sent: Error report for Monday",
  "Sent 3, failed 0",
  { error: null, note: "failed delivery" },
  null,
])("takes %j for a success", (output) => {
  expect(isRefused(guardAfter([step("refund", { order: "A1" }, output)], ONCE))).toBe(true);
});

it("forgets only when a person writes", () => {
  const after = (event) => isRefused(guardAfter([refunded(), event], ONCE));
  const guide = { type: "decision", choice: "guide", text: "Try again." };
  const holding = [
    automated("Continue."),
    COMPACTION,
    { type: "progress" },
    { type: "retry" },
    { type: "decision", choice: "allow" },
    { type: "reprieve", kind: "escalated", steps: 3 },
    { ...guide, automated: true },
  ];
  expect(holding.filter((event) => !after(event))).toEqual([]);
  expect([user("Once more."), guide].filter(after)).toEqual([]);
});

it("remembers the first of 1,000 calls across a snapshot, which stays under 64 KB", () => {
  const guard = guardAfter(
    times(1000, (order) => refunded(`order ${order}`)),
    ONCE,
  );
  guard.check(refund("running"));
  const stored = JSON.stringify(guard.snapshot());
  const restored = createGuard(ONCE, JSON.parse(stored));
  expect(["order 0", "running", "other"].map((order) => isRefused(restored, refund(order)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(stored.length).toBeLessThan(64 * 1024);
});

it.each([
  [{ order: "A1" }, { order: "a1" }],
  [{ order: "A1" }, { order: "A1 " }],
  [{ order: 1 }, { order: "1" }],
  [{ order: null }, { order: Number.NaN }],
  [{ order: "\ud800" }, { order: "\ud801" }],
  [
    { order: 1, reason: "late" },
    { order: 1, reason: "broken" },
  ],
  [{ orders: [1, 2] }, { orders: [2, 1] }],
  [{ orders: new Map([[1, 1]]) }, { orders: new Map([[1, 2]]) }],
  [{ file: Uint8Array.of(1) }, { file: Uint8Array.of(2) }],
  [{ day: new Date(0) }, { day: new Date(1) }],
  [{ note: `${"a".repeat(100_000)}1` }, { note: `${"a".repeat(100_000)}2` }],
])("tells calls apart by any difference (%#)", (first, second) => {
  const guard = guardAfter([step("refund", first, "Refunded.")], ONCE);
  expect([second, structuredClone(first)].map((input) => isRefused(guard, { tool: "refund", input }))).toEqual([
    false,
    true,
  ]);
});

it("does not tell calls apart by the order of keys, or by an ignored argument", () => {
  const options = { tools: { refund: { maxIdentical: 1, ignoreArguments: ["reason"] } }, exclude: ["refund"] };
  const guard = guardAfter([step("refund", { order: { a: 1, b: 2 }, reason: "late" }, "Refunded.")], options);
  expect(isRefused(guard, { tool: "refund", input: { reason: "broken", order: { b: 2, a: 1 } } })).toBe(true);
});

it("limits a command inside a compound command, and no other", () => {
  const commands = ["git add . && git push", "git status"];
  const options = { tools: { "bash(git push*)": { maxIdentical: 1 } } };
  const guard = guardAfter(
    commands.map((command) => bash(command, "ok")),
    options,
  );
  expect(commands.map((command) => isRefused(guard, { tool: "bash", input: { command } }))).toEqual([true, false]);
});

it("counts a call that a script made, even if the script then failed", () => {
  const script = { tool: "run_code", input: "…", output: "TypeError", isError: true, nested: refunded().calls };
  expect(isRefused(guardAfter([{ type: "step", calls: [script] }], ONCE))).toBe(true);
});

it("compares a class by what it shows, and says so once", () => {
  const onError = vi.fn();
  const guard = createGuard({ ...ONCE, onError });
  class Order {
    constructor(id) {
      this.id = id;
    }
  }
  expect([1, 1, 2].map((id) => take(guard, refund(new Order(id))).ran)).toEqual([1, 0, 1]);
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining("toJSON") })]]);
});

const wrapped = (depth, wrap) => times(depth, () => 0).reduce(wrap, "A1");

it.each([
  ["nested more than 100 deep", refund(wrapped(10_000, (inner) => ({ inner })))],
  ["nested more than 100 deep", { tool: "refund", input: `${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}` }],
  ["more than 250000 values", refund(wrapped(60, (inner) => [inner, inner]))],
  ["longer than 500000 characters", { tool: "bash", input: { command: "git push; ".repeat(1_000_000) } }],
])("refuses a call past a stated limit, and keeps the rest of the step: %s", (cause, call) => {
  const onError = vi.fn();
  const guard = createGuard({ tools: { ...ONCE.tools, "bash(git push*)": { maxIdentical: 1 } }, onError });
  const { calls, ran } = take(guard, call, refund());
  expect([ran, isRefused(guard)]).toEqual([1, true]);
  expect(calls[0].output).toContain(cause);
  expect(onError.mock.calls[0][0].message).toContain(cause);
});

it("runs a huge command that no limit could apply to, and says that patterns cannot read it", () => {
  const onError = vi.fn();
  const guard = createGuard({ ...ONCE, exclude: ["bash(sleep*)"], onError });
  expect(take(guard, { tool: "bash", input: { command: "a".repeat(500_001) } }).ran).toBe(1);
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining("no pattern") })]]);
});

it("reads arguments that come as JSON text as their value", () => {
  const options = { tools: { refund: { maxIdentical: 1, ignoreArguments: ["nonce"] } } };
  const guard = createGuard(options);
  const inputs = ['{"order":7,"nonce":1}', ' { "nonce": 2, "order": 7 }', { order: 7 }, '{"order":8}', '{"order":'];
  expect(inputs.map((input) => take(guard, { tool: "refund", input }).ran)).toEqual([1, 0, 0, 1, 1]);

  const fetches = times(3, (nonce) => step("fetch", JSON.stringify({ url: "/a", nonce }), "Error: 404", true));
  const [reminder] = interventions(fetches, { tools: { fetch: { ignoreArguments: ["nonce"] } } });
  expect(reminder.finding).toMatchObject({ signal: "repeat", step: 3 });
});

it.each([
  ["a value", { order: 7 }, '["refund",["object",[["order",["number","7"]]]]]'],
  ["JSON text", '{"order":7}', '["refund","{\\"order\\":7}"]'],
])("refuses a refund that the first release's ledger holds as %s", (_, input, hashed) => {
  const fingerprint = createHash("sha256").update(hashed).digest().subarray(0, 16).toString("base64").slice(0, -2);
  const ledger = { succeeded: { [fingerprint]: 1 }, running: {}, refused: {}, refusedInARow: 0 };
  const guard = createGuard(ONCE, takeSnapshot({ ...createState(), ledger }));
  expect(isRefused(guard, { tool: "refund", input })).toBe(true);
});

it.each([
  ["the same object", (call) => call],
  ["a copy with the call's id", (call, id) => ({ ...structuredClone(call), id })],
])("limits a tool that changes its input as it runs, when the step holds %s", (_, recorded) => {
  const guard = createGuard(ONCE);
  const pending = { ...refund(), id: "call-1" };
  guard.check(pending);
  pending.input.currency ??= "usd";
  const call = recorded({ tool: "refund", input: pending.input, output: "Refunded." }, pending.id);
  guard.observe({ type: "step", calls: [call] });
  expect(
    [refund(), { tool: "refund", input: { ...pending.input } }, refund("B2")].map((each) => isRefused(guard, each)),
  ).toEqual([true, true, false]);
});

it("keeps the ledger and the snapshot through a call whose tool is no string", () => {
  const onError = vi.fn();
  const calls = [{ tool: 7, input: {}, output: "?" }, ...refunded().calls];
  const guard = guardAfter([{ type: "step", calls }], { ...ONCE, onError });
  expect(isRefused(createGuard(ONCE, guard.snapshot()))).toBe(true);
  expect(onError).toHaveBeenCalledOnce();
});

it("stops a run that only goes round calls that are done, but not a batch with a slip now and then", () => {
  const orders = times(30, noun);
  const batch = createGuard(ONCE);
  const slips = orders.flatMap((order) => [take(batch, refund(order)), take(batch, refund(order))]);
  expect(slips.filter(({ verdict }) => verdict.action !== "continue")).toEqual([]);
  expect(orders.findIndex((order) => take(batch, refund(order)).verdict.action === "stop")).toBe(7);
});

it("still refuses after carry on, and stops again one ladder later", () => {
  const guard = createGuard(ONCE);
  times(10, () => take(guard, refund()));
  guard.observe({ type: "decision", choice: "allow" });
  const steps = times(9, () => take(guard, refund()));
  expect(steps.map(({ ran, verdict }) => `${ran} ${verdict.action}`)).toEqual([
    ...times(8, () => "0 continue"),
    "0 stop",
  ]);
});

it("only reports in observe mode, and refuses without stopping in remind mode", () => {
  const onVerdict = vi.fn();
  const observer = createGuard({ ...ONCE, mode: "observe", onVerdict });
  expect(times(2, () => take(observer, refund()).ran)).toEqual([1, 1]);
  expect(onVerdict.mock.calls).toEqual([[expect.objectContaining({ action: "refuse" })]]);

  const reminder = createGuard({ ...ONCE, mode: "remind" });
  const steps = times(15, () => take(reminder, refund()));
  expect(steps.filter(({ ran, verdict }) => ran > 0 || verdict.action === "stop")).toHaveLength(1);
});

it("runs exactly 1,000 refunds for 1,000 concurrent runs that each try one 20 times", { timeout: 60_000 }, async () => {
  let refunds = 0;
  async function run() {
    const guard = createGuard(ONCE);
    for (let round = 0; round < 5; round++) {
      const attempts = times(4, async () => {
        const answer = guard.check(refund());
        await setImmediate();
        if (answer.action === "refuse") return { ...refund(), output: answer.message, isError: true };
        return { ...refund(), output: `refund ${++refunds}` };
      });
      guard.observe({ type: "step", calls: await Promise.all(attempts) });
    }
  }
  await Promise.all(times(1000, run));
  expect(refunds).toBe(1000);
});
