import { ANSWER, LAST_ANSWER, lookup, remindersIn, replies, times } from "@unloop/test-kit";
import * as ai from "ai";
import { describe, expect, it } from "vitest";
import { actions, looping, major, PROMPT, serve } from "../test/rig.ts";
import { formatReport, loopGuardMetadata, withLoopGuard } from "./index.ts";

const says = (text, providerMetadata) => ({
  id: text,
  role: "user",
  parts: [{ type: "text", text, providerMetadata }],
});
const own = ({ part }) => ({ start: { model: "scripted" }, finish: { done: true } })[part.type];
const stream = async (settings, uiMessages) =>
  withLoopGuard(ai.streamText)({ ...settings, messages: await ai.convertToModelMessages(uiMessages) });

const ROUTES = {
  "result.toUIMessageStreamResponse": async (settings, uiMessages) =>
    (await stream(settings, uiMessages)).toUIMessageStreamResponse({ messageMetadata: own }),
  createAgentUIStreamResponse: (settings, uiMessages) =>
    ai.createAgentUIStreamResponse({
      agent: withLoopGuard(new ai.ToolLoopAgent(settings)),
      uiMessages,
      messageMetadata: major === 7 ? loopGuardMetadata(own) : own,
    }),
  ...(major === 7 && {
    toUIMessageStream: async (settings, uiMessages) => {
      const result = await stream(settings, uiMessages);
      const chunks = ai.toUIMessageStream({ stream: result.stream, messageMetadata: loopGuardMetadata(own) });
      return ai.createUIMessageStreamResponse({ stream: chunks });
    },
  }),
};

/** The assistant's message, as the SDK's own client builds it from the route's response. */
async function chat(route, { prompt: _, ...settings }, messages) {
  const transport = new ai.DefaultChatTransport({ fetch: () => route(settings, messages) });
  const chunks = await transport.sendMessages({ chatId: "chat", messages, trigger: "submit-message" });
  return (await Array.fromAsync(ai.readUIMessageStream({ stream: chunks, terminateOnError: true }))).at(-1);
}

describe.each(Object.entries(ROUTES))("%s", (_, route) => {
  it("puts loopGuard beside the caller's metadata on a stop, and goes on from the user's next message", async () => {
    const { settings, requests } = await serve(looping(14), undefined, "anthropic");
    const stopped = await chat(route, settings, [says(PROMPT)]);
    expect(stopped.metadata).toMatchObject({ model: "scripted", done: true, loopGuard: { stopped: true } });
    expect(actions(stopped.metadata.loopGuard)).toEqual(["remind 3", "remind 5", "remind 8", "stop 10"]);
    expect(stopped.parts.at(-1).text).toBe(LAST_ANSWER);

    const next = await chat(route, settings, [says(PROMPT), stopped, says("Try again.")]);
    expect(next.metadata).toMatchObject({ model: "scripted", done: true, loopGuard: { outcome: "stuck" } });
    expect(next.parts.at(-1).text).toBe(ANSWER);
    expect(requests.slice(11).map((request) => remindersIn(request).length)).toEqual([4, 4, 4, 5]);
  });

  it("shows the report when the step limit leaves no room for a last step", async () => {
    const { settings } = await serve(looping());
    const { parts, metadata } = await chat(route, { ...settings, stopWhen: ai.stepCountIs(10) }, [says(PROMPT)]);
    expect(parts.at(-1)).toMatchObject({ type: "text", text: formatReport(metadata.loopGuard.report) });
  });

  it("keeps the evidence across a UI message marked as automated", async () => {
    const { settings } = await serve(looping(14));
    const stopped = await chat(route, settings, [says(PROMPT)]);
    const nudge = says("Continue.", { unloop: { automated: true } });
    expect((await chat(route, settings, [says(PROMPT), stopped, nudge])).metadata.loopGuard.stopped).toBe(true);
  });
});

it("says that a turn is stuck at the step limit, and takes that back when the turn goes on and recovers", async () => {
  const steps = [...times(4, () => lookup("crates")), ...times(8, (aisle) => lookup(`aisle ${aisle}`))];
  const { settings } = await serve(replies(steps), ({ input }) => `stock of ${input.query}`);
  const route = ROUTES["result.toUIMessageStreamResponse"];
  const stuck = await chat(route, { ...settings, stopWhen: ai.stepCountIs(4) }, [says(PROMPT)]);
  expect(stuck.metadata.loopGuard).toMatchObject({
    outcome: "stuck",
    stopped: false,
    report: { attempts: [{ count: 4 }] },
  });
  expect((await chat(route, settings, [says(PROMPT), stuck])).metadata.loopGuard.outcome).not.toBe("stuck");
});

it("adds no metadata to a healthy run", async () => {
  const { settings } = await serve(replies([]));
  const route = async (...call) => (await stream(...call)).toUIMessageStreamResponse();
  expect((await chat(route, settings, [says(PROMPT)])).metadata).toBeUndefined();
});

it.runIf(major === 7)(
  "needs loopGuardMetadata in the agent helpers of ai 7, which read only the raw stream",
  async () => {
    const { settings } = await serve(looping());
    const route = (agentSettings, uiMessages) =>
      ai.createAgentUIStreamResponse({ agent: withLoopGuard(new ai.ToolLoopAgent(agentSettings)), uiMessages });
    const { parts, metadata } = await chat(route, settings, [says(PROMPT)]);
    expect([parts.at(-1).text, metadata]).toEqual([LAST_ANSWER, undefined]);
  },
);

describe("a tool's error", () => {
  const SECRET = "cannot reach db-7.internal";
  const failing = () => serve(looping(), () => Promise.reject(new Error(SECRET)));
  const masking = { onError: () => "Something went wrong." };
  const MASKED_ROUTES = {
    "the result's response": async (settings, uiMessages) =>
      (await stream(settings, uiMessages)).toUIMessageStreamResponse(masking),
    "the agent helper": (settings, uiMessages) =>
      ai.createAgentUIStreamResponse({
        agent: withLoopGuard(new ai.ToolLoopAgent(settings)),
        uiMessages,
        messageMetadata: loopGuardMetadata(),
        ...masking,
      }),
  };

  describe.each(Object.entries(MASKED_ROUTES))("that %s masks", (_, route) => {
    it.each([
      ["after a last answer", {}],
      ["at the step limit", { stopWhen: ai.stepCountIs(10) }],
      ["in a run that is only stuck", { stopWhen: ai.stepCountIs(4) }],
    ])("never reaches the browser %s", async (_, limit) => {
      const { settings } = await failing();
      const message = await chat(route, { ...settings, ...limit }, [says(PROMPT)]);
      expect(message.metadata.loopGuard.report.attempts).toHaveLength(1);
      expect(JSON.stringify(message)).not.toContain("db-7");
    });
  });

  it("is withheld from a report that replaces the last answer, and is whole on the server", async () => {
    const { settings } = await failing();
    const result = withLoopGuard(ai.streamText, { wrapUp: false })(settings);
    expect(await result.toUIMessageStreamResponse(masking).text()).not.toContain("db-7");
    expect(await result.text).toContain(SECRET);
    expect(formatReport((await result.loopGuard).report)).toContain(SECRET);
  });

  it("stays in the report when the stream shows it anyway", async () => {
    const { settings } = await failing();
    const { metadata } = await chat(ROUTES["result.toUIMessageStreamResponse"], settings, [says(PROMPT)]);
    expect(formatReport(metadata.loopGuard.report)).toContain(SECRET);
  });
});
