import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readRuns } from "./runs.ts";
import { score } from "./score.ts";

const STEP = [
  { role: "assistant", tool_calls: [{ id: "1", function: { name: "ls", arguments: "{}" } }] },
  { role: "tool", tool_call_id: "1", content: "a.txt" },
];
const run = (outcome, steps) => JSON.stringify({ outcome, messages: Array(steps).fill(STEP).flat() });

function runsIn(text) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "unloop-bench-"));
  writeFileSync(join(folder.path, "runs.jsonl"), text);
  return readRuns(folder.path);
}

it("counts flagged runs, stops that come before the end, and the steps after them", () => {
  const lines = [
    run("success", 2),
    run("success", 10),
    run("success", 11),
    run("failure", 18),
    run("failure", 2),
    run("unknown", 30),
  ];
  expect(score(runsIn(`\uFEFF${lines.join("\r\n\r\n")}`), {})).toEqual({
    successful: 3,
    successfulStopped: 1,
    successfulFlagged: 2,
    failed: 2,
    failedFlagged: 1,
    savedPercent: 40,
  });
});

it("names the line that is not a run", () => {
  expect(() => runsIn(`${run("success", 1)}\n{}`)).toThrow("runs.jsonl, line 2: a run needs a list of messages");
});
