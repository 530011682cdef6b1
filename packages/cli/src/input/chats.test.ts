import { expect, it } from "vitest";
import { chat, loop, progress } from "../../test/chat.ts";
import { fixture, LADDER, scanInput, verdicts } from "../../test/run.ts";

it("reads the rows of two chats as two runs", async () => {
  const { runs } = await scanInput(fixture("invented/two-chats-as-rows.jsonl"));
  expect(runs.map((run) => [run.id, verdicts(run)])).toEqual([
    ["c1", LADDER],
    ["c2", LADDER],
  ]);
});

it("reads rows that are mixed, and newest first", async () => {
  const rowsOf = (id, messages) =>
    messages.map((message, index) => ({
      ...message,
      conversation_id: id,
      created_at: new Date(Math.ceil(index / 2) * 1000),
    }));
  const rows = [...rowsOf(7, chat(loop(10))), ...rowsOf(8, chat(progress(10)))];
  const { runs, stderr } = await scanInput(rows.sort((a, b) => a.created_at - b.created_at).reverse());
  expect([runs.map((run) => [run.id, verdicts(run)]), stderr]).toEqual([
    [
      ["8", []],
      ["7", LADDER],
    ],
    "",
  ]);
});

it("reads Mastra's memory, with the reminders that were given live", async () => {
  const { run } = await scanInput(fixture("invented/mastra-memory-loop.json"));
  expect([run.format, run.steps, verdicts(run), run.reminders.recorded]).toEqual(["mastra", 10, LADDER, 3]);
});
