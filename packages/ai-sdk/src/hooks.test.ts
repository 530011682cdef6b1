import { ANSWER, LAST_ANSWER, lookup, MODELS, remindedAfter, textOf } from "@unloop/test-kit";
import { generateText, stepCountIs, streamText, ToolLoopAgent } from "ai";
import { describe, expect, it, vi } from "vitest";
import { modelFor } from "../test/clients.ts";
import { actions, CLEAR, FUNCTIONS, looping, PROMPT, serve, withContext } from "../test/rig.ts";
import { formatReport, loopGuardHooks } from "./index.ts";

const LADDER = ["remind 3", "remind 5", "remind 8", "stop 10"];

/** The call's settings with the named hooks alone. */
function using(names, hooks) {
  const settings = Object.fromEntries(names.map((name) => [name, hooks[name]]));
  return { ...settings, stopWhen: [stepCountIs(50), settings.stopWhen ?? []].flat() };
}

describe.each(FUNCTIONS)("%s", (way) => {
  const target = { generateText, streamText }[way];

  async function run(names, options, steps = 14) {
    const { settings, requests } = await serve(looping(steps));
    const hooks = loopGuardHooks(options);
    const text = await (await target({ ...settings, ...using(names, hooks) })).text;
    return { text, requests, ...hooks.result() };
  }

  it("only watches with onStepFinish alone", async () => {
    const onVerdict = vi.fn();
    const { text, requests, stopped } = await run(["onStepFinish"], { onVerdict }, 10);
    expect(actions({ findings: onVerdict.mock.calls.map(([verdict]) => verdict.finding) })).toEqual(LADDER);
    expect([text, stopped]).toEqual([ANSWER, false]);
    expect(requests.map(({ raw }) => raw)).toEqual((await run([], {}, 10)).requests.map(({ raw }) => raw));
  });

  it.each([[["stopWhen"]], [["onStepFinish", "stopWhen"]]])("ends a loop with a report with %j", async (names) => {
    const { requests, stopped, report, findings } = await run(names);
    expect([requests.length, remindedAfter(requests), stopped, actions({ findings })]).toEqual([10, [], true, LADDER]);
    expect(report.attempts).toHaveLength(1);
  });

  it.each([
    [["prepareStep"]],
    [["prepareStep", "stopWhen"]],
    [["onStepFinish", "onStepEnd", "prepareStep", "stopWhen"]],
  ])("reminds, stops and gets a last answer with %j", async (names) => {
    const { text, requests, stopped, findings } = await run(names);
    expect([text, remindedAfter(requests), stopped]).toEqual([LAST_ANSWER, [3, 5, 8], true]);
    expect(actions({ findings })).toEqual(LADDER);
  });

  it("ends with the report as the text with wrapUp: false", async () => {
    const { text, requests, report } = await run(["prepareStep", "stopWhen"], { wrapUp: false });
    expect([text, requests.length]).toEqual([formatReport(report), 10]);
  });

  it.each(["escalate", "judge"])(
    "names %s when there is no prepareStep to reach a model, and still stops",
    async (name) => {
      const onError = vi.fn();
      const { stopped, requests } = await run(["stopWhen"], { [name]: { model: "stronger" }, onError });
      expect([stopped, requests.length]).toEqual([true, 10]);
      expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
        expect.stringMatching(`${name}.*prepareStep`),
      ]);
    },
  );
});

it("lets onStepFinish alone end a run, through the caller's own signal", async () => {
  const { settings, requests } = await serve(looping());
  const controller = new AbortController();
  const hooks = loopGuardHooks({ onVerdict: ({ action }) => action === "stop" && controller.abort("stuck") });
  const call = generateText({ ...settings, abortSignal: controller.signal, onStepFinish: hooks.onStepFinish });
  await expect(call).rejects.toBe("stuck");
  expect([requests.length, hooks.result().stopped]).toEqual([10, true]);
});

it("goes after the caller's own prepareStep, and tells callbacks the context", async () => {
  const { settings, requests, url } = await serve(looping(4));
  const onVerdict = vi.fn();
  const hooks = loopGuardHooks({ onVerdict, threadId: (run) => run.context.chat });
  const { stronger } = MODELS["openai-chat"];
  const prepareStep = (step) => {
    const own = { model: modelFor(url, "openai-chat", stronger) };
    return { ...own, ...hooks.prepareStep({ ...step, ...own }) };
  };
  await generateText({ ...settings, ...withContext({ chat: "c1" }), prepareStep });
  expect([remindedAfter(requests), requests[4].model]).toEqual([[3], stronger]);
  expect(onVerdict.mock.calls[0][1].threadId).toBe("c1");
});

it.each([[["stopWhen"]], [["prepareStep"]], [["onStepFinish", "prepareStep", "stopWhen"]]])(
  "does not mix the evidence of runs that share %j, in turn or at once",
  async (names) => {
    const { settings } = await serve(({ messages, toolsOff }) => {
      if (toolsOff) return { text: LAST_ANSWER };
      return textOf(messages[0]) === "loop" || messages.length < 5 ? lookup("crates") : { text: ANSWER };
    });
    const hooks = loopGuardHooks();
    const agent = new ToolLoopAgent({ ...settings, ...using(names, hooks) });
    const stepsOf = async (prompt) => (await agent.generate({ prompt })).steps.flatMap((step) => step.toolCalls).length;
    expect([await stepsOf(PROMPT), await stepsOf("loop"), await stepsOf(PROMPT)]).toEqual([2, 10, 2]);
    expect(hooks.result()).toEqual(CLEAR);
    expect(await Promise.all([PROMPT, "loop", PROMPT, "loop"].map(stepsOf))).toEqual([2, 10, 2, 10]);
  },
);

it.each([
  ["maxIdentical", { tools: { refund: { maxIdentical: 1 } } }],
  ["onStuck", { onStuck() {} }],
  ["store", { store: new Map(), scope: "u1" }],
  ["isInterrupt", { isInterrupt() {} }],
])("rejects %s by name", (name, options) => {
  expect(() => loopGuardHooks(options)).toThrow(new RegExp(`${name} cannot be used here.*withLoopGuard`));
});

it("reports a step that it cannot read, and does not throw", () => {
  const onError = vi.fn();
  const hooks = loopGuardHooks({ onError });
  hooks.onStepFinish({});
  expect([hooks.stopWhen({ steps: [{}] }), onError.mock.calls.length > 0]).toEqual([false, true]);
});
