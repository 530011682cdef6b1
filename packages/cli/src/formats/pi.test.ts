import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { folderWith, jsonLines, LADDER, scanInput, scanPaths, unloop, verdicts } from "../../test/run.ts";

const header = (id, more) => ({ type: "session", version: 3, id, cwd: "/warehouse", ...more });
const usage = { input: 900, output: 100, cost: { total: 0.5 } };

/** Equal lookups under `parentId`. The last entry's id is `name`. */
function loop(name, steps, parentId = null) {
  const messages = times(steps, () => [
    { role: "assistant", content: [{ type: "toolCall", id: "c", name: "lookup", arguments: {} }], usage },
    { role: "toolResult", toolCallId: "c", content: [{ type: "text", text: "12 crates" }] },
  ]).flat();
  const ids = [parentId, ...messages.slice(1).map((_, index) => `${name}${index}`), name];
  return messages.map((message, index) => ({ type: "message", id: ids[index + 1], parentId: ids[index], message }));
}

it("follows the active branch, and leaves an abandoned loop out", async () => {
  const { run } = await scanInput(
    jsonLines([header("s"), ...loop("a", 1), ...loop("b", 12, "a"), ...loop("c", 1, "a")]),
  );
  expect(run).toMatchObject({ id: "s", steps: 2, findings: [] });
});

it("is not trapped by entries that are each other's parents", async () => {
  expect((await scanInput(jsonLines([header("s"), ...loop("a", 2, "a")]))).run.steps).toBe(2);
});

it("keeps the steps before a damaged line, which breaks the chain of parents", async () => {
  const lines = jsonLines([header("s"), ...loop("a", 6)]).split("\n");
  expect((await scanInput(lines.with(6, '{"type":"mess').join("\n"))).run.steps).toBe(6);
});

it("reads each of several sessions that were joined together", async () => {
  const { runs } = await scanInput(jsonLines([header("one"), ...loop("a", 1), header("two"), ...loop("b", 2)]));
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual(["one 1", "two 2"]);
});

it("charges a stop with the tokens and cost of the steps after it", async () => {
  const { run } = await scanInput(jsonLines([header("s"), ...loop("a", 14)]));
  expect(run.findings.at(-1).after).toEqual({ steps: 4, tokens: 4000, cost: 2 });
});

const parent = jsonLines([header("parent"), ...loop("a", 6)]);
const fork = jsonLines([header("fork", { parentSession: "parent.jsonl" }), ...loop("a", 6), ...loop("b", 4, "a")]);

it("counts a fork's copied history once, and keeps it as evidence", async () => {
  const { runs } = await scanPaths(folderWith({ "1.jsonl": parent, "2.jsonl": fork }));
  expect(runs).toMatchObject([
    { id: "parent", steps: 6, copiedSteps: 0, cost: 3 },
    { id: "fork", steps: 4, copiedSteps: 6, cost: 2 },
  ]);
  expect(runs.flatMap(verdicts)).toEqual(LADDER);
});

it("leaves that history with the original when the fork comes first, and with a fork that is alone", async () => {
  const { runs } = await scanPaths(folderWith({ "1.jsonl": fork, "2.jsonl": parent }));
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual(["parent 6", "fork 4"]);
  expect((await scanInput(fork)).run.steps).toBe(10);
});

it("counts unrelated sessions in full, even when their entries have the same ids", async () => {
  const at = (timestamp) => jsonLines([header(timestamp), ...loop("a", 6).map((entry) => ({ ...entry, timestamp }))]);
  const { runs } = await scanPaths(folderWith({ "1.jsonl": at("2026-01-01"), "2.jsonl": at("2026-01-02") }));
  expect(runs.map(({ steps }) => steps)).toEqual([6, 6]);
});

it("counts a session once, however many checkpoints OpenClaw saved of it", async () => {
  const upTo = (steps) => jsonLines([header("s"), ...loop("a", 12).slice(0, 2 * steps)]);
  const folder = folderWith({
    "s.checkpoint.1f.jsonl": upTo(4),
    "s.checkpoint.2e.jsonl": upTo(11),
    "s.jsonl": upTo(12),
  });
  const { runs } = await scanPaths(folder);
  expect(runs.map(({ steps }) => steps)).toEqual([12, 0, 0]);
  expect((await unloop(["scan", folder])).stdout).toMatch(/Scanned 1 run .*: 12 steps, 12K tokens, \$6.00/);
  expect(await unloop(["scan", folder, "--show", "s"])).toMatchObject({ code: 1, stderr: "" });
});

it("adds the usage of results, compactions and usage entries to the cost, and counts it once in a fork", async () => {
  const [call, result] = loop("a", 1);
  const entries = [
    call,
    { ...result, message: { ...result.message, usage } },
    { type: "usage", id: "warm", parentId: "a", kind: "cache_warm", usage },
    { type: "compaction", id: "summary", parentId: "warm", summary: "So far…", usage },
  ];
  const copy = [header("fork"), ...entries, ...loop("b", 1, "summary")];
  const { runs } = await scanPaths(folderWith({ 1: jsonLines([header("s"), ...entries]), 2: jsonLines(copy) }));
  expect(runs).toMatchObject([
    { steps: 1, tokens: 4000, cost: 2 },
    { steps: 1, tokens: 1000, cost: 0.5 },
  ]);
});

it("reads a long JSON log, whose lines are mostly pieces of responses", async () => {
  const piece = { type: "message_update", assistantMessageEvent: { type: "text_delta", delta: "a" } };
  const events = loop("a", 10).flatMap(({ message }) => [{ type: "message_end", message }, ...times(200, () => piece)]);
  const { run } = await scanInput(jsonLines([header("s"), ...events]));
  expect([run.format, run.cost, verdicts(run)]).toEqual(["pi-json", 5, LADDER]);
});
