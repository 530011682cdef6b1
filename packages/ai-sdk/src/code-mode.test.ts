import { experimental_codeModeTool as codeModeTool, DIRECT_TOOL_CALL } from "@ai-sdk/code-mode";
import { refund, replies, times } from "@unloop/test-kit";
import { convertToModelMessages, readUIMessageStream } from "ai";
import { expect, it, vi } from "vitest";
import { call, PROMPT, serve } from "../test/rig.ts";

const script = (n) => ({
  calls: [{ tool: "code", input: { js: `const try${n} = await tools.refund({ order: "A1" }); return "ok";` } }],
});
const ONE_REFUND = { tools: { refund: { maxIdentical: 1 } } };
const user = { role: "user", content: PROMPT };

async function inCodeMode(steps, toolScript = () => "receipt R-77") {
  const served = await serve(replies(steps), toolScript);
  const tools = { code: codeModeTool(), refund: served.settings.tools.refund };
  const experimental_toolCallers = { refund: ["code", DIRECT_TOOL_CALL] };
  return { ...served, settings: { ...served.settings, tools, experimental_toolCallers } };
}

it("pays a refund once, whether a script or the model asks again, and after a failure", async () => {
  const outcomes = [() => Promise.reject(new Error("the bank is closed")), () => '{"statusCode":503}'];
  const { settings, toolRuns } = await inCodeMode(
    [...times(4, script), refund("A1")],
    (_, n) => outcomes[n]?.() ?? "paid",
  );
  const onError = vi.fn();
  await call("streamText", settings, { ...ONE_REFUND, onError });
  expect([toolRuns.length, onError.mock.calls]).toEqual([3, []]);
});

it.each([
  ["generateText", "model messages", ({ messages }) => JSON.parse(JSON.stringify(messages))],
  [
    "streamText",
    "a UI message",
    async ({ result }) => {
      const message = (await Array.fromAsync(readUIMessageStream({ stream: result.toUIMessageStream() }))).at(-1);
      expect(JSON.stringify(message)).not.toContain("R-77");
      return convertToModelMessages([JSON.parse(JSON.stringify(message))]);
    },
  ],
])("knows a script's refund in the next call of %s, from %s", async (way, _, saved) => {
  const { settings, toolRuns } = await inCodeMode(times(2, script));
  const first = await call(way, { ...settings, stopWhen: undefined }, ONE_REFUND);
  const { loopGuard } = await call(way, { ...settings, messages: [user, ...(await saved(first))] }, ONE_REFUND);
  expect([toolRuns.length, loopGuard.findings[0].action]).toEqual([1, "refuse"]);
});
