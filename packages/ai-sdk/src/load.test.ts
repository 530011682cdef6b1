import { setImmediate } from "node:timers/promises";
import { times } from "@unloop/test-kit";
import { generateText, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import { expect, it } from "vitest";
import { z } from "zod";
import { mockModel, toolCall } from "../test/mock-model.ts";
import { withLoopGuard } from "./index.ts";

const RUNS = 1000;
/** Half the runs loop. The others make the same call twice, and then answer, fail or are aborted. */
const KINDS = ["loops", "answers", "loops", "fails", "loops", "answers", "loops", "aborts"];

const tools = { lookup: tool({ inputSchema: z.object({ query: z.string() }), execute: () => "12 crates" }) };

function scripted(kind, controller) {
  return mockModel(({ toolChoice }, step) => {
    if (kind === "loops" ? toolChoice.type !== "none" : step < 2) return [toolCall(`c${step}`, "lookup")];
    if (kind === "fails") throw new Error("the provider is down");
    if (kind === "aborts") controller.abort();
    controller.signal.throwIfAborted();
    return [{ type: "text", text: "There are 12." }];
  }).model;
}

const agent = new ToolLoopAgent({ tools, prepareCall: ({ options, ...base }) => ({ ...base, ...options }) });

it.each([
  ["generateText", generateText, (guarded, settings) => guarded(settings)],
  ["streamText", streamText, (guarded, settings) => guarded(settings)],
  ["an agent", agent, (guarded, { abortSignal, ...options }) => guarded.generate({ options, abortSignal })],
])("stops exactly the looping half of 1,000 runs through %s, and keeps nothing of any", async (_, target, start) => {
  const seen = [];
  const threadId = (run) => void seen.push(new WeakRef(run));
  const guarded = withLoopGuard(target, { threadId, isInterrupt: () => false, thresholds: [3], stopAt: 4 });
  const kinds = times(RUNS, (index) => KINDS[index % KINDS.length]);

  async function isStopped(kind) {
    const controller = new AbortController();
    const model = scripted(kind, controller);
    const settings = { model, tools, prompt: kind, stopWhen: stepCountIs(20), abortSignal: controller.signal };
    try {
      return (await (await start(guarded, { ...settings, onError() {} })).loopGuard).stopped;
    } catch (error) {
      expect(error.message).toMatch(kind === "fails" ? "the provider is down" : "aborted");
      return false;
    }
  }
  expect(await Promise.all(kinds.map(isStopped))).toEqual(kinds.map((kind) => kind === "loops"));

  // Each run's state holds its info object, so none of the state outlives that.
  expect(seen).toHaveLength(RUNS);
  await expect
    .poll(
      async () => {
        await setImmediate();
        gc();
        return seen.filter((run) => run.deref()).length;
      },
      { timeout: 20_000 },
    )
    .toBe(0);
  expect(await isStopped("loops")).toBe(true);
});
