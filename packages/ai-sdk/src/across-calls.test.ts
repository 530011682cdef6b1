import { setImmediate } from "node:timers/promises";
import { ANSWER, LAST_ANSWER, lookup, remindedAfter, replies, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { stepCountIs } from "ai";
import { describe, expect, it, vi } from "vitest";
import { actions, call, FUNCTIONS, looping, PROMPT, serve, withContext } from "../test/rig.ts";
import { loopGuardHooks } from "./index.ts";

const LADDER = ["remind 3", "remind 5", "remind 8", "stop 10"];
const NUDGE = { role: "user", content: "Continue.", providerOptions: { unloop: { automated: true } } };

/** Calls until a step asks for no tool, as a caller's own loop or a chat client does. */
async function drive(way, settings, options, answer = () => []) {
  const messages = [{ role: "user", content: PROMPT }];
  for (;;) {
    const run = await call(way, { ...settings, messages }, options);
    const step = run.steps.at(-1);
    if (step.toolCalls.length === 0) return { ...run, conversation: [...messages, ...run.messages] };
    messages.push(...run.messages, ...answer(step));
  }
}

function onTheClient(settings) {
  return { ...settings, tools: { lookup: { ...settings.tools.lookup, execute: undefined } } };
}

function clientResult({ toolCalls: [{ toolCallId, toolName }] }) {
  const output = { type: "text", value: "12 crates" };
  return [{ role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] }];
}

function approval(approved) {
  return ({ content }) => {
    const { approvalId } = content.find((part) => part.type === "tool-approval-request");
    return [{ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] }];
  };
}

const needingApproval = (settings) => ({
  ...settings,
  tools: { lookup: { ...settings.tools.lookup, needsApproval: true } },
});

describe.each(FUNCTIONS)("%s", (way) => {
  it.each([
    ["one step a call", (settings) => ({ ...settings, stopWhen: undefined }), undefined, 10],
    ["a tool on the client", onTheClient, clientResult, 0],
    ["approved calls", needingApproval, approval(true), 10],
    ["denied calls", needingApproval, approval(false), 0],
  ])("climbs the ladder across calls with %s, and tells onVerdict once", async (_, adapt, answer, runs) => {
    const { settings, requests, toolRuns } = await serve(looping(), undefined, "anthropic");
    const findings = [];
    const onVerdict = ({ finding }) => findings.push(finding);
    const { text, loopGuard } = await drive(way, adapt(settings), { onVerdict }, answer);
    expect(actions({ findings })).toEqual(LADDER);
    expect([text, loopGuard.stopped, actions(loopGuard)]).toEqual([LAST_ANSWER, true, ["stop 10"]]);
    expect(toolRuns).toHaveLength(runs);
    expect(remindedAfter(requests)).toEqual([3, 5, 8]);
    expectStablePrefix(requests);
  });

  it("remembers in later calls that a person allowed the pattern", async () => {
    const { settings } = await serve(looping(16));
    const onStuck = vi.fn(() => ({ choice: "allow" }));
    const { text } = await drive(way, onTheClient(settings), { onStuck }, clientResult);
    expect([text, onStuck.mock.calls.length]).toEqual([ANSWER, 1]);
  });

  it("lists only this call's findings", async () => {
    const { settings } = await serve(looping(5));
    const first = await call(way, { ...settings, stopWhen: stepCountIs(3) });
    const second = await call(way, { ...settings, messages: [{ role: "user", content: PROMPT }, ...first.messages] });
    expect([actions(first.loopGuard), actions(second.loopGuard)]).toEqual([["remind 3"], ["remind 5"]]);
  });

  it("stops again at once when only an automated prompt follows a stop", async () => {
    const { settings } = await serve(looping(30));
    const first = await call(way, settings);
    const messages = [{ role: "user", content: PROMPT }, ...first.messages, NUDGE];
    const { loopGuard, steps } = await call(way, { ...settings, messages });
    expect([loopGuard.stopped, steps.length]).toEqual([true, 2]);
  });

  it("does not report an earlier call's stop again when an automated prompt gets an answer", async () => {
    const { settings } = await serve(looping(10));
    const stopped = await drive(way, onTheClient(settings), {}, clientResult);
    const messages = [...stopped.conversation, NUDGE];
    const onVerdict = vi.fn();
    const { text, loopGuard } = await call(way, { ...onTheClient(settings), messages }, { onVerdict });
    expect([text, loopGuard, onVerdict.mock.calls]).toMatchObject([ANSWER, { stopped: false, findings: [] }, []]);
  });

  it("keeps one user's history from another's runs", async () => {
    const options = { store: new Map(), scope: (run) => run.context.userId, onStuck: () => ({ choice: "stop" }) };
    const firstReminder = async (userId) => {
      const { settings, requests } = await serve(looping());
      await call(way, { ...settings, ...withContext({ userId }) }, options);
      return remindedAfter(requests)[0];
    };
    expect([await firstReminder("u1"), await firstReminder("u2"), await firstReminder("u1")]).toEqual([3, 3, 2]);
  });
});

it.each(["generateText", "streamText"])("%s counts a budget of tokens across calls", async (way) => {
  const script = replies(times(9, (aisle) => ({ ...lookup(`aisle ${aisle}`), usage: { input: 600, output: 400 } })));
  const { settings, toolRuns } = await serve(script, ({ input }) => `stock of ${input.query}`, "anthropic");
  const onError = vi.fn();
  const { loopGuard } = await drive(way, { ...settings, stopWhen: undefined }, { budget: { tokens: 3500 }, onError });
  expect([loopGuard.stopped, toolRuns.length, onError.mock.calls]).toEqual([true, 4, []]);
});

it("waits for an async threadId, so that two threads share no history", async () => {
  const store = new Map();
  const threadId = (run) => setImmediate(run.context.chat);
  const options = { store, threadId, scope: (run) => run.threadId, onStuck: () => ({ choice: "stop" }) };
  await call("generateText", { ...(await serve(looping())).settings, ...withContext({ chat: "c1" }) }, options);
  expect([...store.keys()]).toEqual(["unloop:c1"]);
});

it("keeps a budget of steps across calls whose caller keeps only the last step", async () => {
  const { settings, toolRuns } = await serve(replies(times(9, (n) => lookup(`aisle ${n}`))), (_, n) => `${n}`);
  let run = { messages: [] };
  while (!run.loopGuard?.stopped && run.text !== ANSWER) {
    const messages = [{ role: "user", content: PROMPT }, ...run.messages];
    run = await call("generateText", { ...settings, messages, stopWhen: undefined }, { budget: { steps: 5 } });
  }
  expect(toolRuns).toHaveLength(5);
});

it("translates nothing from before a person's last message", async () => {
  const { settings } = await serve(looping(3));
  const user = { role: "user", content: PROMPT };
  const { messages } = await call("generateText", settings);
  const hooks = loopGuardHooks();
  const [result] = messages[1].content;
  const read = vi.spyOn(result, "output", "get");
  const { model } = settings;
  hooks.prepareStep({ model, steps: [], messages: [user, ...messages, user] });
  expect(read).not.toHaveBeenCalled();
  hooks.prepareStep({ model, steps: [], messages: [user, ...messages] });
  expect(read).toHaveBeenCalled();
});
