import { ANSWER, LAST_ANSWER, YES } from "@unloop/test-kit";
import { generateText, stepCountIs } from "ai";
import { expect, it, vi } from "vitest";
import { mockModel, toolCall } from "../test/mock-model.ts";
import { call, looping, serve } from "../test/rig.ts";
import { loopGuardHooks } from "./index.ts";

it.each(["generateText", "streamText", "hooks.streamText"])(
  "%s shows the caller nothing of the question",
  async (way) => {
    const seen = async (options) => {
      const { settings, questions } = await serve(looping(11), undefined, undefined, () => YES);
      const callbacks = { onChunk: vi.fn(), onLanguageModelCallStart: vi.fn(), onFinish: vi.fn() };
      const { text, steps, result } = await call(way, { ...settings, ...callbacks }, options);
      const streamed = result.fullStream && (await Array.fromAsync(result.fullStream)).map(({ type }) => type);
      const counts = Object.values(callbacks).map(({ mock }) => mock.calls.length);
      return { questions: questions.length, text, steps: steps.length, streamed, counts };
    };
    expect(await seen({})).toEqual({ ...(await seen(null)), questions: 1, text: ANSWER });
  },
);

it("asks with the call's headers and privacy options, and none that would join the conversation", async () => {
  const { settings } = await serve(looping());
  const { model, questions } = mockModel((_, n) => [toolCall(`c${n}`, "lookup")]);
  const gateway = { zeroDataRetention: true };
  const providerOptions = { gateway, openai: { store: false, conversation: "conv_1" } };
  await call("generateText", { ...settings, model, providerOptions, headers: { "x-tenant": "t1" } }, { wrapUp: false });
  expect(questions).toMatchObject([{ headers: { "x-tenant": "t1" } }]);
  expect(questions[0].providerOptions).toEqual({ gateway, openai: { store: false } });
});

it("keeps a required tool choice through the hooks when the judge lifts a stop, and drops it for the last answer", async () => {
  const { settings, requests } = await serve(looping(30), undefined, undefined, (_, n) =>
    n === 0 ? YES : { text: "no" },
  );
  const { text } = await call("hooks.generateText", { ...settings, toolChoice: "required" });
  const choices = requests.map(({ raw }) => JSON.parse(raw).tool_choice);
  expect([text, choices]).toEqual([LAST_ANSWER, [...Array(20).fill("required"), "none"]]);
});

it("is asked through the hooks although their result is read after every step", async () => {
  const { settings } = await serve(looping(11), undefined, undefined, () => YES);
  const { prepareStep, onStepFinish, result } = loopGuardHooks();
  const { text } = await generateText({
    ...settings,
    prepareStep,
    onStepFinish: (step) => [onStepFinish(step), result()],
  });
  expect([text, result().stopped]).toEqual([ANSWER, false]);
});

it.each(["generateText", "agent.stream"])("may lift a stop that came at the step limit of %s", async (way) => {
  const { settings } = await serve(looping(), undefined, undefined, () => YES);
  const { loopGuard, text } = await call(way, { ...settings, stopWhen: stepCountIs(10) });
  expect([loopGuard.stopped, text]).toEqual([false, ""]);
});
