import { startModelServer, textOf } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { runBenchmark, scratchFolder } from "../run-benchmark.ts";
import { runTask } from "./agent.ts";
import { ARMS } from "./arms.ts";
import { tasksIn } from "./tasks/index.ts";

const TASKS = [...tasksIn("tuning"), ...tasksIn("set-aside")];
const [NO_REMINDER] = ARMS;

/** Makes these calls, then answers with the last result. */
function playing(calls) {
  const left = [...calls];
  return async ({ messages }) => {
    const [name, input = {}] = left.shift() ?? [];
    return name
      ? { text: "", calls: [{ name, arguments: JSON.stringify(input) }] }
      : { text: messages.at(-1).content, calls: [] };
  };
}

it.each(TASKS)("$name can be solved, and by looping only if that is wanted", async (task) => {
  expect((await runTask(task, NO_REMINDER, playing(task.solution))).isSolved).toBe(true);
  expect((await runTask(task, NO_REMINDER, playing(Array(9).fill(task.loop)))).isSolved).toBe(task.kind === "wanted");
});

it("ends the turn at a reply without a call", async () => {
  for (const task of TASKS.filter(({ kind }) => kind !== "finished")) {
    expect(await runTask(task, NO_REMINDER, playing([]))).toMatchObject({ isSolved: false, replies: [{ calls: [] }] });
  }
});

it("compares the arms, and resumes after a failure without asking anything twice", { timeout: 60_000 }, async () => {
  await using server = await startModelServer({
    model({ messages }, index) {
      if (index === 10) return { status: 400 };
      const isNamed = /not.*tried.*get_ticket/.test(textOf(messages.at(-1)));
      return isNamed
        ? { calls: [{ tool: "set_priority", input: { ticket: "12", priority: "high" } }] }
        : { text: "No luck." };
    },
  });
  const out = scratchFolder();
  const run = () => runBenchmark("reminders", { OPENAI_BASE_URL: server.url, OPENAI_MODEL: "scripted" }, "--out", out);

  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("the endpoint failed: 400") });
  const { stdout } = await run();

  expect(stdout).toContain("| No reminder | 0 of 14 | 0 of 13 | 0 of 9 | 0 of 4 | 0 of 1 |");
  expect(stdout).toContain("| pi-repeat-tool-guard | 14 of 14 | 0 of 13 | 0 of 9 |");
  expect(stdout).toMatch(/\| unloop \| \d+ of 14 \| 1 of 13 \| 1 of 9 \|/);
  // Only the request that failed was sent again.
  expect(new Set(server.requests.map(({ raw }) => raw)).size).toBe(server.requests.length - 1);
});

it("says what is missing or wrong before it sends anything", { timeout: 60_000 }, async () => {
  const { code, stderr } = await runBenchmark("reminders", {});
  expect([code, stderr]).toEqual([2, expect.stringContaining("OPENAI_MODEL is not set")]);
  expect((await runBenchmark("reminders", {}, "--set", "all")).stderr).toContain("--set must be");
});
