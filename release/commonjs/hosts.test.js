// Copied into a CommonJS project by tarballs.test.ts, and run there by Jest.
const { z } = require("zod");

const schema = z.object({});
const read = async () => "nothing new";

test("the core", () => {
  const guard = require("@unloop/core").createGuard({ tools: { send: { maxIdentical: 1 } } });
  guard.observe({ type: "step", calls: [{ tool: "send", input: {}, output: "sent" }] });
  expect(guard.check({ tool: "send", input: {} }).action).toBe("refuse");
});

test("a hand-written loop", async () => {
  const guard = require("@unloop/messages").guardMessages({ format: "openai-responses" });
  const messages = [{ role: "user", content: "Go." }];
  for (let step = 0; step < 20 && (await guard.next(messages)).action === "send"; step++) {
    messages.push(
      { type: "function_call", call_id: `call-${step}`, name: "read", arguments: "{}" },
      { type: "function_call_output", call_id: `call-${step}`, output: await read() },
    );
  }
  expect(guard.loopGuard.outcome).toBe("stopped");
});

test("the AI SDK", async () => {
  const { generateText, stepCountIs } = require("ai");
  const generate = require("@unloop/ai-sdk").withLoopGuard(generateText);
  const tools = { read: { inputSchema: schema, execute: read } };
  const { loopGuard } = await generate({ model: stuckModel(), tools, prompt: "Go.", stopWhen: stepCountIs(50) });
  expect(loopGuard.stopped).toBe(true);
});

test("LangChain", async () => {
  const { createAgent, FakeToolCallingModel, tool } = require("langchain");
  const toolCalls = Array.from({ length: 12 }, (_, step) => [{ id: `call-${step}`, name: "read", args: {} }]);
  const agent = createAgent({
    model: new FakeToolCallingModel({ toolCalls }),
    tools: [tool(read, { name: "read", description: "Reads.", schema })],
    // The fake model echoes the conversation as its text, and would echo the judge's question.
    middleware: [
      require("@unloop/langchain").loopGuardMiddleware({ judge: false, signals: { runaway: false, bloat: false } }),
    ],
  });
  const { loopGuard } = await agent.invoke({ messages: [{ role: "user", content: "Go." }] });
  expect(loopGuard.stopped).toBe(true);
}, 60_000);

test("Mastra itself does not load here, so its adapter cannot", () => {
  expect(() => require("@mastra/core/agent")).toThrow("Must use import to load ES Module");
});

function stuckModel() {
  let step = 0;
  return {
    specificationVersion: "v3",
    provider: "test",
    modelId: "stuck",
    supportedUrls: {},
    doGenerate: async () => ({
      content: [{ type: "tool-call", toolCallId: `call-${step++}`, toolName: "read", input: "{}" }],
      finishReason: { unified: "tool-calls" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  };
}
