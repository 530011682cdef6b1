import { lookup, MODELS, replies, runTool, startModelServer, TOOLS, times } from "@unloop/test-kit";
import { generateText, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import { inject, onTestFinished } from "vitest";
import { z } from "zod";
import { loopGuardHooks, withLoopGuard } from "../src/index.ts";
import { modelFor } from "./clients.ts";

export const version = inject("version");
export const major = Number.parseInt(version, 10);
export const PROMPT = "How many crates are in the warehouse?";
/** The newest major is called in every way. On the one before, the other ways are left to the shared scenarios. */
export const FUNCTIONS = major === 7 ? ["generateText", "streamText"] : ["streamText"];
export const WAYS = [...FUNCTIONS, "agent.generate", ...(major === 7 ? ["agent.stream"] : [])];

export const looping = (count = 14) => replies(times(count, () => lookup("crates")));
export const CLEAR = { outcome: "clear", stopped: false, findings: [] };
export const actions = ({ findings }) => findings.map(({ action, step }) => `${action} ${step}`);
export const withContext = (context) => (major === 7 ? { runtimeContext: context } : { experimental_context: context });

/** Settings for a real provider client and real tools, both served by the model server. */
export function settingsFor(url, provider = "openai-chat", model = MODELS[provider].own) {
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
  return { model: modelFor(url, provider, model), tools, stopWhen: stepCountIs(50), maxRetries: 0 };
}

/** A model server that lasts as long as the test. */
export async function serve(model, toolScript, provider, judge) {
  const server = await startModelServer({ model, tool: toolScript, judge });
  onTestFinished(server.close);
  return { ...server, settings: { ...settingsFor(server.url, provider), prompt: PROMPT } };
}

/** Guards `generateText` or `streamText` as a framework's user would, with nothing but the three hooks. */
function withHooks(target, options) {
  return async (settings) => {
    const { onStepFinish, prepareStep: guarding, stopWhen, result } = loopGuardHooks(options);
    const prepareStep = (step) => ({ ...settings.prepareStep?.(step), ...guarding(step) });
    const called = await target({ ...settings, onStepFinish, prepareStep, stopWhen: [settings.stopWhen, stopWhen] });
    await called.steps;
    return Object.assign(called, { loopGuard: result() });
  };
}

/**
 * Makes one call in one of `WAYS`, or through "hooks.generateText" or "hooks.streamText", and waits for its end. With
 * `options` of `null` there is no guard.
 */
export async function call(way, { prompt, messages, abortSignal, ...settings }, options = {}) {
  const [method, through] = way.split(".").reverse();
  const guard = (target) =>
    options === null ? target : (through === "hooks" ? withHooks : withLoopGuard)(target, options);
  const parameters = { ...(messages ? { messages } : { prompt }), abortSignal };
  const result =
    through === "agent"
      ? await guard(new ToolLoopAgent(settings))[method](parameters)
      : await guard({ generateText, streamText }[method])({ ...settings, ...parameters });
  return {
    result,
    loopGuard: await result.loopGuard,
    text: await result.text,
    steps: await result.steps,
    messages: (await result.responseMessages) ?? (await result.response).messages,
  };
}
