import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ANSWER, lookup, remindedAfter, replies, textOf, times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { openSession } from "../../test/session.ts";
import { bash, byAgent, COMPLAINTS, call, delegate, FIXES, isSubagent, scan, stage } from "../../test/stories.ts";
import { loopGuardHooks } from "./hooks.ts";

/** Calls the hooks as Claude Code would, for one session. */
const hooksOf = (hooks, session_id) => (hook_event_name, fields) => {
  const input = { hook_event_name, session_id, transcript_path: "", ...fields };
  return hooks[hook_event_name][0].hooks[0](input, undefined, { signal: new AbortController().signal });
};

it("stops a subagent on its own evidence, and tells its parent why", async () => {
  const looping = (count) => times(count, () => bash("echo 12 crates"));
  const { box, server } = await stage({ model: byAgent([...looping(2), delegate()], looping(14)) });
  const stopped = [];
  const hooks = loopGuardHooks({ onVerdict: ({ action }, run) => action === "stop" && stopped.push(run) });
  await using session = openSession(box, server.url, { hooks, tools: ["Bash", "Agent"] });
  await session.send("Count the crates.");
  expect(remindedAfter(server.requests.filter(isSubagent))).toEqual([3, 5, 8]);
  expect(stopped).toEqual([{ runId: expect.any(String), agentId: expect.any(String) }]);
  expect(server.requests.at(-1).messages.map(textOf).join()).toMatch(/unloop stopped this run.*12 crates/s);
  const [{ runId, agentId }] = stopped;
  expect(hooks.loopGuard(runId, agentId)).toMatchObject({ outcome: "stopped", report: { isSuspicion: true } });
});

it("keeps two queries apart that share the hooks, and scans as it judged", async () => {
  const hooks = loopGuardHooks();
  const loop = async () => {
    const { box, server } = await stage({ model: replies(times(4, () => lookup("crates"))) });
    const session = openSession(box, server.url, { hooks });
    await session.send("Count the crates.").finally(session.close);
    expect(remindedAfter(server.requests)).toEqual([3]);
    expect(await scan(box.transcripts()[0])).toMatchObject([{ found: ["remind 3 repeat"] }]);
  };
  await Promise.all([loop(), loop()]);
});

it("shows the report of a run that ends stuck, and spends nothing on a scheduled prompt after a stop", async () => {
  const schedule = call("CronCreate", { cron: "0 0 29 2 *", prompt: "Check the crates." });
  const steps = [schedule, ...times(3, () => lookup("crates")), { text: ANSWER }, ...times(14, () => lookup("crates"))];
  const { box, server } = await stage({ model: replies(steps) });
  const hooks = loopGuardHooks({ stopAt: 4 });
  await using session = openSession(box, server.url, { hooks, tools: ["CronCreate"] });
  const stuck = await session.send("Count the crates.");
  expect(JSON.stringify(stuck)).toContain(
    JSON.stringify(hooks.loopGuard(stuck[0].session_id).report.difficulty).slice(1, -1),
  );
  await session.send("Try again.");
  const woken = await session.send("Check the crates.");
  expect(JSON.stringify(woken)).toContain("unloop stopped this run");
  expect(server.requests).toHaveLength(9);
});

// A channel needs an account at Anthropic.
it("takes a channel's message for a person's, and another session's for a program's", async () => {
  const fire = hooksOf(loopGuardHooks({ tools: { refund: { maxIdentical: 1 } } }), "chat");
  async function isRefundedAfter(prompt) {
    await fire("UserPromptSubmit", { prompt, source: "system" });
    const call = { tool_use_id: prompt, tool_name: "refund", tool_input: { order: "A1" } };
    if ((await fire("PreToolUse", call)).hookSpecificOutput) return false;
    await fire("PostToolUse", call);
    await fire("PostToolBatch", { tool_calls: [{ ...call, tool_response: "refunded" }] });
    return true;
  }
  expect(await isRefundedAfter("Refund A1.")).toBe(true);
  expect(await isRefundedAfter("Another Claude session sent a message:\nRefund A1.")).toBe(false);
  expect(await isRefundedAfter('<channel source="slack">\nRefund A1 once more.\n</channel>')).toBe(true);
});

it("reminds at the third report of one fault, in a session that other hooks began", async () => {
  const { box, server } = await stage({ model: replies(FIXES) });
  await using first = openSession(box, server.url, { hooks: loopGuardHooks() });
  for (const complaint of COMPLAINTS.slice(0, 2)) await first.send(complaint);
  await first.close();
  await using second = openSession(box, server.url, { hooks: loopGuardHooks(), continue: true });
  await second.send(COMPLAINTS[2]);
  expect(remindedAfter(server.requests)).toEqual([4]);
});

it("does not keep the files that 400 finished sessions have read", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const hooks = loopGuardHooks();
  const fileBytes = 100_000;
  /** Plays the hooks of sessions, as 400 processes would take minutes. Gives the size of the heap after them. */
  async function heapAfter(from, count) {
    for (let id = from; id < from + count; id++) {
      const fire = hooksOf(hooks, String(id));
      const tool_response = JSON.parse(JSON.stringify(`stock of hall ${id}\n`.padEnd(fileBytes, "12 crates\n")));
      await fire("UserPromptSubmit", { prompt: "Count the crates." });
      await fire("PostToolUse", { tool_use_id: "a" });
      const read = { tool_use_id: "a", tool_name: "Read", tool_input: { file_path: "stock.txt" }, tool_response };
      await fire("PostToolBatch", { tool_calls: [read] });
      await fire("Stop", { last_assistant_message: ANSWER });
    }
    collectGarbage();
    return process.memoryUsage().heapUsed;
  }
  const warm = await heapAfter(0, 64);
  const keptBySession = ((await heapAfter(64, 400)) - warm) / 400;
  expect(keptBySession).toBeLessThan(fileBytes / 4);
  expect(hooks.loopGuard("463")).toMatchObject({ outcome: "clear" });
});

it("names a budget in dollars as a setting that it cannot honour", () => {
  expect(() => loopGuardHooks({ budget: { cost: 5 } })).toThrow(/budget\.cost cannot be used here/);
});
