import { join } from "node:path";
import { createGuard } from "@unloop/core";
import { remindedAfter, replies, textOf } from "@unloop/test-kit";
import * as fc from "fast-check";
import { createRepeatToolGuard } from "pi-repeat-tool-guard";
import { describe, expect, it } from "vitest";
import { loadSettings } from "../src/settings.ts";
import { ANY_VERSION, EXTENSION, PACKAGE, scratchFolder, write } from "./pi.ts";
import { meet, PROMPT } from "./stories.ts";

const OTHER_SIGNALS = ["cycle", "oscillation", "error", "stall", "bloat", "runaway", "history"];
const PARITY = {
  mode: "remind",
  compareResults: false,
  signals: Object.fromEntries(OTHER_SIGNALS.map((name) => [name, false])),
};

const streaksOf = (call) =>
  fc
    .array(fc.tuple(call, fc.integer({ min: 1, max: 12 })), { minLength: 4, maxLength: 8 })
    .map((streaks) => streaks.flatMap(([made, length]) => Array(length).fill(made)));

const variablesOf = (patterns: string[]) =>
  fc.record({
    PI_REPEAT_TOOL_GUARD_THRESHOLDS: fc.array(fc.integer({ min: 2, max: 14 }), { maxLength: 4 }).map(String),
    PI_REPEAT_TOOL_GUARD_INCLUDE: fc.subarray(patterns, { maxLength: 2 }).map(String),
    PI_REPEAT_TOOL_GUARD_EXCLUDE: fc.subarray(patterns, { maxLength: 1 }).map(String),
  });

describe("set up like pi-repeat-tool-guard", () => {
  it("reminds on the same calls", async () => {
    const agentDir = scratchFolder();
    write(join(agentDir, "unloop.json"), PARITY);
    const call = fc.record({
      tool: fc.constantFrom("bash", "read", "mcp__git", "mcp__web.get"),
      input: fc.constantFrom(
        {},
        { a: 1, b: 2 },
        { b: 2, a: 1 },
        { a: 2 },
        { command: "sleep 5" },
        { description: "x" },
      ),
    });
    // No name is given in another letter case, which only unloop would match.
    const variables = variablesOf(["bash", "re*", "mcp__*", "*.get", "mcp__web_get", "*"]);
    const outputs = fc.array(fc.constantFrom("ok", "", "Error: no such file", "3 of 9 done"), { minLength: 1 });

    const property = fc.asyncProperty(streaksOf(call), variables, outputs, async (calls, env, output) => {
      const handlers = {};
      createRepeatToolGuard({ env })({ on: (name, handler) => Object.assign(handlers, { [name]: handler }) });
      const theirs = calls.map(({ tool, input }) => {
        handlers.tool_call({ toolName: tool, toolCallId: "id", input });
        return handlers.tool_result({ toolCallId: "id", content: [] }) ? "remind" : "continue";
      });
      const guard = createGuard((await loadSettings({ agentDir, cwd: agentDir, isProjectTrusted: true, env })).options);
      const ours = calls.map(
        (made, index) =>
          guard.observe({ type: "step", calls: [{ ...made, output: output[index % output.length] }] }).action,
      );
      expect(ours).toEqual(theirs);
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it.each(ANY_VERSION)("reminds on the same calls when both run in $name", async (version) => {
    const call = fc.constantFrom(
      { tool: "lookup", input: { query: "crates" } },
      { tool: "lookup", input: { query: "drums" } },
      { tool: "shell", input: { command: "ls" } },
    );
    let reminders = 0;
    for (const [calls, env] of await fc.sample(fc.tuple(streaksOf(call), variablesOf(["look*", "shell"])), {
      seed: 7,
      numRuns: 3,
    })) {
      const model = replies(calls.map((made) => ({ calls: [made] })));
      const { user, requests } = await meet(version, { model, tool: (_, run) => `result ${run}` });
      write(join(user.agentDir, "unloop.json"), PARITY);
      const theirExtension = join(PACKAGE, "node_modules/pi-repeat-tool-guard/src/index.ts");
      await user.print(PROMPT, { env, extensions: [theirExtension, EXTENSION] });
      const results = requests.at(-1).messages.filter(({ role }) => role === "tool");
      const theirs = results.flatMap((result, index) =>
        textOf(result).includes("<system-reminder>") ? [index + 1] : [],
      );
      expect(results).toHaveLength(calls.length);
      expect(remindedAfter(requests)).toEqual(theirs);
      reminders += theirs.length;
    }
    expect(reminders).toBeGreaterThan(0);
  });
});
