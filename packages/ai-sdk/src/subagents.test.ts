import { ANSWER, LAST_ANSWER, lookup, replies, textOf } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { Output, readUIMessageStream, ToolLoopAgent } from "ai";
import { expect, it } from "vitest";
import { z } from "zod";
import { call, looping, PROMPT, serve } from "../test/rig.ts";
import { withLoopGuard } from "./index.ts";

const subagentOn = (settings) => withLoopGuard(new ToolLoopAgent(settings), { thresholds: [2], stopAt: 3 });
const failing = () => serve(looping(), () => Promise.reject(new Error("cannot reach db-7.internal")));

/** The two ways of the SDK's own guide to subagents. */
const PATTERNS = {
  "result.text": (subagent) => ({ execute: async () => (await subagent.generate({ prompt: PROMPT })).text }),
  "the UI message": (subagent) => ({
    async *execute() {
      const result = await subagent.stream({ prompt: PROMPT });
      yield* readUIMessageStream({ stream: result.toUIMessageStream() });
    },
    toModelOutput: ({ output }) => ({ type: "text", value: output.parts.findLast(({ type }) => type === "text").text }),
  }),
};

async function parentOf(way, tool, options) {
  const { settings, requests } = await serve(replies([lookup("crates")]), undefined, "anthropic");
  const given = { ...settings, tools: { lookup: { ...settings.tools.lookup, ...tool } } };
  const run = await call(way, given, options);
  return { ...run, given, requests, shown: textOf(requests[1].messages.at(-1)) };
}

it.each([
  ["generateText", "result.text"],
  ["agent.stream", "the UI message"],
])("tells a parent in %s that its subagent was stopped, when the tool returns %s", async (way, pattern) => {
  const subagent = subagentOn((await failing()).settings);
  const { shown, messages, given, requests, loopGuard } = await parentOf(way, PATTERNS[pattern](subagent));
  expect(shown).toMatch(new RegExp(`^${LAST_ANSWER}\\s+\\[unloop\\] The subagent of lookup was stopped.+3 times`));
  expect(shown).not.toContain("db-7");
  expect(loopGuard.outcome).toBe("clear");

  const user = { role: "user", content: PROMPT };
  await call(way, { ...given, messages: [user, ...messages, user] });
  expectStablePrefix(requests);
});

it("tells only the parent whose subagent it was", async () => {
  const subagents = [await failing(), await serve(looping(1))].map(({ settings }) => subagentOn(settings));
  const [stopped, healthy] = await Promise.all(
    subagents.map((subagent) => parentOf("generateText", PATTERNS["result.text"](subagent))),
  );
  expect([stopped.shown.includes("was stopped"), healthy.shown]).toEqual([true, ANSWER]);
});

it("fails the tool of an unguarded parent that reads a stopped subagent's output", async () => {
  const { settings } = await serve(({ toolsOff }) => (toolsOff ? { text: '{"deployed":true}' } : lookup("crates")));
  const subagent = subagentOn({ ...settings, output: Output.object({ schema: z.object({ deployed: z.boolean() }) }) });
  const execute = async () => (await subagent.generate({ prompt: PROMPT })).output;
  expect((await parentOf("generateText", { execute }, null)).shown).toMatch(/unloop stopped the run.+3 times/);
});
