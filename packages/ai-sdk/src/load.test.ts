import { setImmediate } from "node:timers/promises";
import { times } from "@unloop/test-kit";
import { generateText, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import { expect, it } from "vitest";
import { z } from "zod";
import { mockModel, toolCall } from "../test/mock-model.ts";
import { withLoopGuard } from "./index.ts";

const RUNS = 48;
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

it("runs exactly one refund for each of many concurrent runs that try it 20 times", async () => {
  const refunded = [];
  const refund = tool({
    inputSchema: z.object({ order: z.string() }),
    async execute({ order }) {
      await setImmediate();
      refunded.push(order);
      return "refunded";
    },
  });
  // Ten copies in each of two steps. Every run refunds the same order, so state shared between runs would show too.
  const tries = (step) => times(10, (copy) => toolCall(`c${step}-${copy}`, "refund", { input: '{"order":"A1"}' }));
  const guarded = withLoopGuard(generateText, { tools: { refund: { maxIdentical: 1 } } });
  const results = await Promise.all(
    times(RUNS, () => {
      const { model } = mockModel((_, step) => (step < 2 ? tries(step) : [{ type: "text", text: "Done." }]));
      return guarded({ model, tools: { refund }, prompt: "Refund A1.", stopWhen: stepCountIs(2) });
    }),
  );
  expect(refunded).toHaveLength(RUNS);
  const count = ({ steps }, type) => steps.flatMap((step) => step.content).filter((part) => part.type === type).length;
  expect(results.map((result) => [count(result, "tool-call"), count(result, "tool-result")])).toEqual(
    times(RUNS, () => [20, 1]),
  );
});

const agent = new ToolLoopAgent({ tools, prepareCall: ({ options, ...base }) => ({ ...base, ...options }) });

it.each([
  ["generateText", generateText, (guarded, settings) => guarded(settings)],
  ["streamText", streamText, (guarded, settings) => guarded(settings)],
  ["an agent", agent, (guarded, { abortSignal, ...options }) => guarded.generate({ options, abortSignal })],
])("stops exactly the looping half of many runs through %s, and keeps nothing of any", async (_, target, start) => {
  const seen = [];
  const threadId = (run) => void seen.push(new WeakRef(run));
  const guarded = withLoopGuard(target, {
    threadId,
    isInterrupt: () => false,
    thresholds: [3],
    stopAt: 4,
    judge: false,
  });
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
