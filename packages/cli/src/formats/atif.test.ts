import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { LADDER, scanInput, verdicts } from "../../test/run.ts";
import { atif } from "./atif.ts";

const trajectory = (steps, more) => ({ schema_version: "ATIF-v1.7", session_id: "s", steps, ...more });
const typed = (id) => ({ tool_call_id: id, function_name: "shell", arguments: { keys: id } });
const step = (ids, results, more) => ({
  source: "agent",
  tool_calls: ids.map(typed),
  observation: { results },
  ...more,
});
const callsOf = (saved) => atif.read([trajectory([saved])])[0].events[0].calls;

it("pairs results by the call that they name, or else in order", () => {
  const named = [
    { source_call_id: "b", content: "B" },
    { source_call_id: "a", content: "A" },
  ];
  for (const results of [named, [{ content: "A" }, { content: "B" }]]) {
    expect(callsOf(step(["a", "b"], results))).toMatchObject([{ output: "A" }, { output: "B" }]);
  }
});

it("takes several commands that one screen answers for one call", () => {
  expect(callsOf(step(["a", "b"], [{ content: "screen" }]))).toEqual([
    { tool: "shell", input: { calls: [{ keys: "a" }, { keys: "b" }] }, output: "screen" },
  ]);
});

it("leaves out copied steps, and reads a subagent as a run of its own", async () => {
  const own = step(["a"], [{ content: "A" }]);
  const subagent = trajectory([own, own], { trajectory_id: "helper" });
  const { runs } = await scanInput(
    trajectory([{ ...own, is_copied_context: true }, own], { subagent_trajectories: [subagent] }),
  );
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual(["s 1", "s/helper 2"]);
});

it("keeps apart the subagents whose steps lie between the main agent's, and shares the total among them", async () => {
  const subagents = times(10, (index) => step(["a"], [{ content: "A" }], { extra: { agent_id: `helper${index}` } }));
  const { runs } = await scanInput(
    trajectory([step(["b"], []), ...subagents], { final_metrics: { total_cost_usd: 11 } }),
  );
  expect(runs.map((run) => [run.steps, run.cost, run.findings])).toEqual(times(11, () => [1, 1, []]));
});

it.each([
  [
    "Codex's headers",
    (index) => ({
      content: `Chunk ID: ${index}f\nWall time: 0.${index} seconds\nProcess exited with code 2\nOutput:\nNo`,
    }),
  ],
  [
    "those of its code mode",
    (index) => ({
      content: `Script completed\nWall time 0.${index} seconds\nOutput:\n\n{"chunk_id":"${index}f","exit_code":2,"output":"No"}`,
    }),
  ],
  ["Claude Code's flag", () => ({ content: "No", extra: { tool_result_is_error: true } })],
  [
    "what Harbor appends",
    (index) => ({
      content: `No\n\n[metadata] {"agent": "${"xyz".repeat(index)}"}`,
      extra: { tool_result_is_error: true, tool_result_metadata: { raw_tool_result: { content: "No" } } },
    }),
  ],
])("reads a failure as the host's own file has it: %s", async (_what, result) => {
  expect(callsOf(step(["a"], [result(1)]))).toMatchObject([{ output: "No", isError: true }]);
  expect(verdicts((await scanInput(trajectory(times(12, (index) => step(["a"], [result(index)]))))).run)).toEqual(
    LADDER,
  );
});
