import { ANSWER, LAST_ANSWER, remindedAfter, replies, textOf } from "@unloop/test-kit";
import { createDeepAgent, GENERAL_PURPOSE_SUBAGENT } from "deepagents";
import { expect, it } from "vitest";
import { modelAt, say, toolsAt } from "../test/agents.ts";
import { looping, serve } from "../test/stories.ts";
import { LoopGuardCallbackHandler, loopGuardMiddleware } from "./index.ts";

const TASK = "Count the crates in hall B.";

/** The parent hands a task to the built-in subagent, which repeats itself 14 times. */
async function delegate(params, config) {
  const handOver = { calls: [{ tool: "task", input: { description: TASK, subagent_type: "general-purpose" } }] };
  const models = { parent: replies([handOver]), child: looping().model };
  const requests = { parent: [], child: [] };
  const { url } = await serve({
    model(request) {
      const who = request.messages.some((message) => textOf(message) === TASK) ? "child" : "parent";
      return models[who](request, requests[who].push(request) - 1);
    },
  });
  const tools = toolsAt(url);
  const result = await createDeepAgent({ model: modelAt(url), tools, ...params }).invoke(say(), config);
  return { ...result, reminded: remindedAfter(requests.child), childSteps: requests.child.length };
}

it("lets the parent go on when the handler stops its subagent", async () => {
  const { messages, reminded } = await delegate({}, { callbacks: [new LoopGuardCallbackHandler()] });
  expect([reminded, messages.at(-1).text]).toEqual([[3, 5, 8], ANSWER]);
  expect(messages.at(-2)).toMatchObject({ status: "error", content: expect.stringContaining("lookup crates") });
});

it("leaves the built-in subagent unguarded when only the parent has the middleware", async () => {
  expect(await delegate({ middleware: [loopGuardMiddleware()] })).toMatchObject({ reminded: [], childSteps: 15 });
});

it("guards the built-in subagent once it is listed with the middleware", async () => {
  const middleware = [loopGuardMiddleware()];
  const subagents = [{ ...GENERAL_PURPOSE_SUBAGENT, middleware }];
  const { messages, reminded, loopGuard } = await delegate({ middleware, subagents });
  expect([reminded, messages.at(-1).text]).toEqual([[3, 5, 8], ANSWER]);
  expect(messages.at(-2).text).toMatch(/^unloop stopped this run.*lookup crates/s);
  expect(messages.at(-2).text).toContain(LAST_ANSWER);
  expect(loopGuard).toEqual({ outcome: "clear", stopped: false, findings: [] });
});
