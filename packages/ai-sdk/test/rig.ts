import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { lookup, replies, runTool, startModelServer, TOOLS, times } from "@unloop/test-kit";
import { generateText, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import { inject, onTestFinished } from "vitest";
import { z } from "zod";
import { withLoopGuard } from "../src/index.ts";

export const major = inject("major");
export const PROMPT = "How many crates are in the warehouse?";
export const WAYS = ["generateText", "streamText", "agent.generate", "agent.stream"];

export const looping = (count = 14) => replies(times(count, () => lookup("crates")));
export const actions = ({ findings }) => findings.map(({ action, step }) => `${action} ${step}`);
export const withContext = (context) => (major === 7 ? { runtimeContext: context } : { experimental_context: context });

/** Settings for a real provider client and real tools, both served by the model server. */
export function settingsFor(url) {
  const provider = createOpenAICompatible({ name: "scripted", baseURL: url, supportsStructuredOutputs: true });
  const tools = Object.fromEntries(
    TOOLS.map(({ name, description, arguments: names }) => [
      name,
      tool({
        description,
        inputSchema: z.object(Object.fromEntries(names.map((argument) => [argument, z.string()]))),
        execute: (input) => runTool(url, name, input),
      }),
    ]),
  );
  return { model: provider("scripted"), tools, stopWhen: stepCountIs(50), maxRetries: 0 };
}

/** A model server that lasts as long as the test. */
export async function serve(model, toolScript) {
  const server = await startModelServer({ model, tool: toolScript });
  onTestFinished(server.close);
  return { ...server, settings: { ...settingsFor(server.url), prompt: PROMPT } };
}

/** Makes one call in one of `WAYS`, and waits for its end. With `options` of `null` there is no guard. */
export async function call(way, { prompt, messages, abortSignal, ...settings }, options = {}) {
  const guard = (target) => (options === null ? target : withLoopGuard(target, options));
  const parameters = { ...(messages ? { messages } : { prompt }), abortSignal };
  const [target, method] = way.split(".");
  const result = method
    ? await guard(new ToolLoopAgent(settings))[method](parameters)
    : await guard({ generateText, streamText }[target])({ ...settings, ...parameters });
  return {
    result,
    loopGuard: await result.loopGuard,
    text: await result.text,
    steps: await result.steps,
    messages: (await result.responseMessages) ?? (await result.response).messages,
  };
}
