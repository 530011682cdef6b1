import { setTimeout } from "node:timers/promises";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { ANSWER, LAST_ANSWER, lookup, RUNAWAY_TEXT, remindedAfter, replies } from "@unloop/test-kit";
import { modelRetryMiddleware } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { say } from "../test/agents.ts";
import { clientOf } from "../test/clients.ts";
import { guardedAgent } from "../test/guards.ts";
import { looping, serve } from "../test/stories.ts";

async function agentOn(provider, kind, script, options = {}, params = {}) {
  const server = await serve(script);
  const onError = vi.fn();
  const model = clientOf(provider, server.url, params.model);
  return { ...server, onError, ...guardedAgent(kind, server.url, { onError, ...options }, { ...params, model }) };
}

describe("the last answer", () => {
  const retrying = () => ({ middleware: [modelRetryMiddleware({ initialDelayMs: 1 })] });

  it("forbids calls on OpenAI's Responses API, whose client drops a plain 'none'", async () => {
    const { send, requests } = await agentOn("openai-responses", "middleware", looping());
    expect((await send(say())).messages.at(-1).text).toBe(LAST_ANSWER);
    expect(JSON.parse(requests[10].raw)).toMatchObject({
      tool_choice: "none",
      tools: requests[0].tools.map(() => ({})),
    });
  });

  it.each([
    ["alone", () => ({})],
    ["with modelRetryMiddleware after the guard", retrying],
  ])("is asked for on Bedrock with every result and tool, %s", async (_, params) => {
    const { send, requests, onError } = await agentOn("bedrock", "middleware", looping(), {}, params());
    expect((await send(say())).messages.at(-1).text).toBe(LAST_ANSWER);
    expect(requests[10].messages.filter(({ role }) => role === "tool")).toHaveLength(10);
    expect([requests.length, requests[10].tools, onError.mock.calls]).toEqual([11, requests[0].tools, []]);
  });

  it.each([
    ["throws", () => ({})],
    ["is turned into a message by modelRetryMiddleware", retrying],
  ])("gives way to the report, and onError is told, when the failure %s", async (_, params) => {
    const script = { model: (_request, index) => (index < 10 ? lookup("crates") : { status: 500 }) };
    const { send, onError } = await agentOn("openai-chat", "middleware", script, {}, params());
    expect((await send(say())).messages.at(-1).text).toContain("lookup crates");
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining("scripted failure")]);
  });
});

it("drops a hosted search together with its reasoning when the response is cut", async () => {
  const runaway = { webSearch: "crates", text: RUNAWAY_TEXT, lingerMs: 5000 };
  const { send, requests, refusals } = await agentOn("openai-responses", "middleware", { model: replies([runaway]) });
  expect((await send(say(), { runner: "stream tokens" })).messages.at(-1).text).toBe(ANSWER);
  expect(requests[1].raw).not.toMatch(/web_search_call|"reasoning"/);
  expect(refusals).toEqual([]);
});

it("gives the stop that was due when modelRetryMiddleware turns a failure of escalate's model into a reply", async () => {
  const stronger = await serve({ model: () => ({ status: 401 }) });
  const escalate = { model: clientOf("openai-chat", stronger.url) };
  const middleware = [modelRetryMiddleware({ maxRetries: 0 })];
  const { send, onError } = await agentOn("openai-chat", "middleware", looping(), { escalate }, { middleware });
  const { stopped, messages } = await send(say());
  expect([stopped, messages.at(-1).text, onError.mock.calls.length]).toEqual([true, LAST_ANSWER, 1]);
});

// The test runner fails on an unhandled rejection, which is what ending these streams would cause.
describe("a client whose stream cannot be ended", () => {
  const runaway = () => ({ model: replies([{ ...lookup("kegs"), text: RUNAWAY_TEXT }]) });

  it.each(["gemini", "mistral", "bedrock"])("%s: the handler stops before any tool runs", async (provider) => {
    const { send, toolRuns } = await agentOn(provider, "handler", runaway());
    expect([(await send(say(), { runner: "stream tokens" })).stopped, toolRuns]).toEqual([true, []]);
    await setTimeout(20);
  });

  it("gemini: the middleware judges the finished response", async () => {
    const { send, requests } = await agentOn("gemini", "middleware", runaway());
    await send(say(), { runner: "stream tokens" });
    expect([requests[0].closedEarly, remindedAfter(requests)]).toEqual([false, [1]]);
  });
});

it("needs an assistant message after the handler's stop on Mistral, which a callback cannot add", async () => {
  const params = { checkpointer: new MemorySaver() };
  const { agent, config, send } = await agentOn("mistral", "handler", looping(10), {}, params);
  expect((await send(say())).stopped).toBe(true);
  const stoppedAt = (await agent.getState(config)).config;
  await expect(send(say("Go on."))).rejects.toThrow(/role 'user' after role 'tool'/);

  const input = { messages: [new AIMessage("I am stuck."), new HumanMessage("Go on.")] };
  expect((await send(input, stoppedAt)).messages.at(-1).text).toBe(ANSWER);
});
