import { ANSWER, lookup, refund, replies, textOf, times } from "@unloop/test-kit";
import { stepCountIs } from "ai";
import { describe, expect, it, vi } from "vitest";
import { mockModel, toolCall } from "../test/mock-model.ts";
import { call, major, PROMPT, serve } from "../test/rig.ts";

const ONE_REFUND = { tools: { refund: { maxIdentical: 1 } } };
const refunding = (count) => replies(times(count, () => refund("A1")));
const withRefund = (settings, more) => ({ ...settings, tools: { refund: { ...settings.tools.refund, ...more } } });
const outcomes = (steps) =>
  steps.flatMap((step) => step.content).flatMap(({ type }) => type.match(/tool-(result|error)/)?.[1] ?? []);

describe.each(["generateText", "streamText"])("%s", (way) => {
  const onAi7 = major === 7 && {
    "a toolApproval function": (settings) => ({ ...settings, toolApproval: () => "user-approval" }),
    "toolApproval for the tool": (settings) => ({ ...settings, toolApproval: { refund: "user-approval" } }),
  };
  const approvals = { needsApproval: (settings) => withRefund(settings, { needsApproval: true }), ...onAi7 };

  it.each(Object.entries(approvals))(
    "asks a person once, and refuses duplicates unasked, with %s",
    async (_, adapt) => {
      const twice = { calls: [...refund("A1").calls, ...refund("A1").calls] };
      const { settings, toolRuns, requests } = await serve(
        replies([twice, refund("A1")]),
        () => "refunded",
        "anthropic",
      );
      const user = { role: "user", content: PROMPT };
      const first = await call(way, adapt(settings), ONE_REFUND);
      const asked = first.steps[0].content.filter((part) => part.type === "tool-approval-request");
      const approved = {
        role: "tool",
        content: [{ type: "tool-approval-response", approvalId: asked[0].approvalId, approved: true }],
      };
      const { text } = await call(
        way,
        { ...adapt(settings), messages: [user, ...first.messages, approved] },
        ONE_REFUND,
      );
      expect([asked.length, toolRuns.length, text]).toEqual([1, 1, ANSWER]);
      expect(textOf(requests[2].messages.at(-1))).toContain("[unloop]");
    },
  );

  it("pays once when execute changes its input, in this call and the next", async () => {
    const { settings } = await serve(refunding(4));
    const execute = vi.fn((input) => {
      input.currency ??= "usd";
      return "refunded";
    });
    const changing = withRefund(settings, { execute });
    const { messages } = await call(way, { ...changing, stopWhen: stepCountIs(2) }, ONE_REFUND);
    const saved = JSON.parse(JSON.stringify([{ role: "user", content: PROMPT }, ...messages]));
    const { text } = await call(way, { ...changing, messages: saved }, ONE_REFUND);
    expect([execute.mock.calls.length, text]).toEqual([1, ANSWER]);
  });

  it("pays once when the caller's prepareStep ends each request with a user message", async () => {
    const { settings, toolRuns } = await serve(refunding(3));
    const prepareStep = ({ messages }) => ({ messages: [...messages, { role: "user", content: "Open tickets: 3" }] });
    await call(way, { ...settings, prepareStep }, ONE_REFUND);
    expect(toolRuns).toHaveLength(1);
  });

  it("keeps a generator tool a generator", async () => {
    const { settings } = await serve(refunding(2));
    let runs = 0;
    async function* execute() {
      runs++;
      yield "working";
      yield "refunded";
    }
    const { steps } = await call(way, withRefund(settings, { execute }), ONE_REFUND);
    expect([runs, steps[0].toolResults[0].output, outcomes(steps)]).toEqual([1, "refunded", ["result", "error"]]);
  });

  it("hands a tool's own error on as it is, and lets the call be tried again", async () => {
    const { settings } = await serve(refunding(3));
    const error = new RangeError("the bank is closed");
    const execute = vi.fn(() => "refunded").mockRejectedValueOnce(error);
    const { steps } = await call(way, withRefund(settings, { execute }), ONE_REFUND);
    expect(steps[0].content.find((part) => part.type === "tool-error").error).toBe(error);
    expect(outcomes(steps)).toEqual(["error", "result", "error"]);
  });

  it("never gives a refusal to toModelOutput, which expects the tool's own shape", async () => {
    const { settings } = await serve(refunding(2));
    const execute = () => ({ receipt: { id: "R1" } });
    const toModelOutput = ({ output }) => ({ type: "text", value: output.receipt.id });
    expect((await call(way, withRefund(settings, { execute, toModelOutput }), ONE_REFUND)).text).toBe(ANSWER);
  });

  it("refuses a copy that shares the first call's id", async () => {
    const { settings, toolRuns } = await serve(refunding(0));
    const { model } = mockModel(() => times(2, () => toolCall("same", "refund", { input: '{"order":"A1"}' })));
    await call(way, { ...settings, model, stopWhen: stepCountIs(1) }, ONE_REFUND);
    expect(toolRuns).toHaveLength(1);
  });
});

it("names a limited tool that has no execute to refuse", async () => {
  const { settings } = await serve(refunding(1));
  const onError = vi.fn();
  await call("generateText", withRefund(settings, { execute: undefined }), { ...ONE_REFUND, onError });
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(/maxIdentical.*refund/)]);
});

it("limits a tool that the caller adds to the set in mid-run", async () => {
  const { settings, toolRuns } = await serve(refunding(3));
  const { refund: late, ...tools } = settings.tools;
  const prepareStep = () => void Object.assign(tools, { refund: late });
  await call("generateText", { ...settings, tools, prepareStep }, { ...ONE_REFUND, onError() {} });
  expect(toolRuns).toHaveLength(1);
});

it("takes a frozen set, and a tool with private fields", async () => {
  const { settings, requests } = await serve(replies([refund("A1"), lookup("crates")]));
  class Refund {
    #receipt = "receipt R1";
    inputSchema = settings.tools.refund.inputSchema;
    execute() {}
    toModelOutput() {
      return { type: "text", value: this.#receipt };
    }
  }
  const tools = Object.freeze({ ...settings.tools, refund: new Refund() });
  const { text } = await call("generateText", { ...settings, tools });
  expect([text, textOf(requests[1].messages.at(-1))]).toEqual([ANSWER, "receipt R1"]);
});
