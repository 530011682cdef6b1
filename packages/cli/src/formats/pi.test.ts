import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { folderWith, jsonLines, LADDER, scanInput, scanPaths, verdicts } from "../../test/run.ts";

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

it("counts that history with the fork when the fork comes first, or alone", async () => {
  const { runs } = await scanPaths(folderWith({ "1.jsonl": fork, "2.jsonl": parent }));
  expect(runs.map(({ steps }) => steps)).toEqual([10, 0]);
});

it("counts unrelated sessions in full, even when their entries have the same ids", async () => {
  const { runs } = await scanPaths(folderWith({ "1.jsonl": parent, "2.jsonl": parent }));
  expect(runs.map(({ steps }) => steps)).toEqual([6, 6]);
});
