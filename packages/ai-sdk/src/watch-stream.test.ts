import { openai } from "@ai-sdk/openai";
import { ANSWER, LAST_ANSWER, lookup, RUNAWAY_TEXT, remindersIn, replies, textOf, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { APICallError, Output, streamText } from "ai";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { actions, call, PROMPT, serve } from "../test/rig.ts";
import { withLoopGuard } from "./index.ts";

const runaway = { text: RUNAWAY_TEXT, lingerMs: 30_000 };

it("goes on within the step, so the default limit of one step is enough, and what was streamed stays", async () => {
  const { settings } = await serve(replies([runaway]));
  const { text, steps, loopGuard } = await call("streamText", { ...settings, stopWhen: undefined });
  expect([steps.length, actions(loopGuard)]).toEqual([1, ["cut 1"]]);
  expect(text).toMatch(/^I will check .+Here is the answer\.$/);
  expect(text.length).toBeLessThan(3100);
});

it.each(["text", "reasoning"])("never sends cut %s back to the model, in this call or the next", async (channel) => {
  const { settings, requests } = await serve(
    replies([{ [channel]: RUNAWAY_TEXT, lingerMs: 30_000 }, lookup("crates")]),
  );
  const { messages } = await call("streamText", settings);
  expectStablePrefix(requests);
  expect(remindersIn(requests[2])).toHaveLength(1);
  const user = { role: "user", content: PROMPT };
  await call("streamText", { ...settings, messages: [user, ...messages, user] });
  expect(requests.map((request) => request.raw.includes("I will check"))).toEqual(times(4, () => false));
});

it("drops OpenAI's hosted search along with the reasoning that a cut takes away", async () => {
  const script = replies([{ ...runaway, webSearch: "crates" }, lookup("crates")]);
  const { settings, requests, refusals } = await serve(script, undefined, "openai-responses");
  const tools = { ...settings.tools, web_search: openai.tools.webSearch() };
  const { messages, steps } = await call("streamText", { ...settings, tools });
  expect(steps[0].toolCalls.map((made) => made.toolName)).toEqual(["web_search", "lookup"]);
  const user = { role: "user", content: PROMPT };
  const { text } = await call("streamText", { ...settings, tools, messages: [user, ...messages, user] });
  expect([text, refusals, requests.length]).toEqual([ANSWER, [], 4]);
});

it("parses structured output from the response after the cut", async () => {
  const { settings } = await serve(replies([runaway, { text: '{"crates": 12}' }]));
  const output = Output.object({ schema: z.object({ crates: z.number() }) });
  const { result } = await call("streamText", { ...settings, output });
  expect(await result.output).toEqual({ crates: 12 });
});

it("asks for the last answer after the third cut", async () => {
  const { settings } = await serve(replies(times(3, () => runaway)));
  const { text, loopGuard } = await call("streamText", settings);
  expect(actions(loopGuard)).toEqual(["cut 1", "cut 1", "stop 1"]);
  expect(text.endsWith(LAST_ANSWER)).toBe(true);
});

it("does not carry a stop for runaway text into the call of an automated prompt", async () => {
  const { settings } = await serve(replies([lookup("crates"), ...times(3, () => runaway)]));
  const stopped = await call("streamText", settings);
  const nudge = { role: "user", content: "Continue.", providerOptions: { unloop: { automated: true } } };
  const messages = [{ role: "user", content: PROMPT }, ...stopped.messages, nudge];
  const { text, loopGuard } = await call("streamText", { ...settings, messages });
  expect([stopped.loopGuard.stopped, text, loopGuard]).toMatchObject([true, ANSWER, { stopped: false, findings: [] }]);
});

it("goes on with a person's guidance after the third cut", async () => {
  const { settings, requests } = await serve(replies(times(3, () => runaway)));
  const onStuck = () => ({ choice: "guide", text: "Just answer." });
  const { text, loopGuard } = await call("streamText", settings, { onStuck });
  expect([loopGuard.stopped, text.endsWith(ANSWER)]).toEqual([false, true]);
  expect(textOf(requests[3].messages.at(-1))).toBe("Just answer.");
});

it.each(["remind", "observe"])("cuts nothing in %s mode", async (mode) => {
  const { settings } = await serve(replies([{ text: RUNAWAY_TEXT }]));
  const { text, loopGuard } = await call("streamText", settings, { mode });
  expect([text, loopGuard.findings.length]).toEqual([RUNAWAY_TEXT, 1]);
});

it("tells the caller's onError when the request after a cut fails", async () => {
  const { settings } = await serve(replies([runaway, { status: 400 }]));
  const onError = vi.fn();
  const result = withLoopGuard(streamText)({ ...settings, onError });
  expect(actions(await result.loopGuard)).toEqual(["cut 1"]);
  expect(onError.mock.calls.map(([{ error }]) => APICallError.isInstance(error))).toEqual([true]);
});
