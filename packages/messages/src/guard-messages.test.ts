import { readFileSync } from "node:fs";
import { ANSWER, lookup, MODELS, remindersIn, replies, startModelServer, times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { loopHost } from "../test/host.ts";
import { SDKS } from "../test/sdks.ts";
import { guardMessages } from "./index.ts";

const format = "openai-chat";
const PROMPT = { role: "user", content: "Count the crates." };
const callWith = (id) => ({ id, type: "function", function: { name: "lookup", arguments: '{"query":"crates"}' } });
const stepOf = (index, content = "Error: locked") => [
  { role: "assistant", content: null, tool_calls: [callWith(`call_${index}`)] },
  { role: "tool", tool_call_id: `call_${index}`, content },
];

/** Takes these many equal steps, or fewer if the guard ends the run. */
async function repeat(guard, count, content) {
  const messages = [PROMPT];
  let next = await guard.next(messages);
  for (let step = 0; step < count && next.action === "send"; step++) {
    messages.push(...stepOf(step, content));
    next = await guard.next(messages);
  }
  return { next, messages, steps: (messages.length - 1) / 2 };
}

describe("with only its three lines", () => {
  it("gives a healthy run its own list back", async () => {
    const { next, messages } = await repeat(guardMessages({ format }), 2);
    expect(next.messages).toBe(messages);
  });

  it("has the outcome of a run that gave up, without being shown its answer", async () => {
    const guard = guardMessages({ format });
    await repeat(guard, 3);
    expect(guard.loopGuard).toMatchObject({ outcome: "stuck", report: { blocker: expect.stringContaining("locked") } });
  });

  it("lets a suspected stop stand, and says that it is a suspicion", async () => {
    const { next, steps } = await repeat(guardMessages({ format }), 30, "12 crates");
    expect([steps, next.report.isSuspicion, next.loopGuard.outcome]).toEqual([10, true, "stopped"]);
  });

  it("tells onError of a budget of tokens that it is given no responses to count", async () => {
    const errors = [];
    await repeat(guardMessages({ format, budget: { tokens: 10 }, onError: (error) => errors.push(error.message) }), 2);
    expect(errors).toEqual([expect.stringContaining("budget")]);
  });
});

it("asks the judge through askModel", async () => {
  const { steps, next } = await repeat(guardMessages({ format, askModel: async () => ({ text: "yes" }) }), 15, "ok");
  expect([steps, next.action]).toEqual([15, "send"]);
});

it("adds a reminder to a result in parts as one more part", async () => {
  const part = { type: "text", text: "Error: locked" };
  const { next } = await repeat(guardMessages({ format }), 3, [part]);
  expect(next.messages.at(-1).content).toEqual([part, { type: "text", text: expect.stringMatching(/^\[unloop\]/) }]);
});

it("checks a call in the SDK's shape or in the core's", async () => {
  const guard = guardMessages({ format, tools: { lookup: { maxIdentical: 1 } } });
  await repeat(guard, 1, "12 crates");
  const calls = [callWith("b"), { tool: "lookup", input: { query: "crates" } }, { tool: "lookup", input: {} }];
  expect(calls.map((call) => guard.check(call).action)).toEqual(["refuse", "refuse", "allow"]);
});

it("tells onError when isAutomated throws, and guards the run all the same", async () => {
  const errors = [];
  const isAutomated = (message) => message.metadata.fromCron;
  const { steps } = await repeat(
    guardMessages({ format, isAutomated, onError: (error) => errors.push(error.message) }),
    20,
  );
  expect([steps, errors]).toEqual([10, [expect.stringContaining("isAutomated")]]);
});

it("leaves the errors of the run's own model to the caller", async () => {
  const guard = guardMessages({ format, escalate: { model: "stronger" } });
  await repeat(guard, 1);
  expect(guard.recoversFrom(new Error("429"))).toBe(false);
});

it("counts Anthropic's cached input towards a budget", async () => {
  const guard = guardMessages({ format: "anthropic", budget: { tokens: 1000 } });
  const content = [{ type: "tool_use", id: "a", name: "lookup", input: {} }];
  const usage = { input_tokens: 1, cache_read_input_tokens: 998, cache_creation_input_tokens: null, output_tokens: 1 };
  await guard.next([PROMPT]);
  guard.received({ role: "assistant", content, usage });
  const results = { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: "12" }] };
  expect((await guard.next([PROMPT, { role: "assistant", content }, results])).action).toBe("end");
});

it.each([
  [undefined, "format must be one of openai-chat, openai-responses, anthropic; got undefined"],
  [{ format: "openai" }, "format must be one of openai-chat, openai-responses, anthropic; got openai"],
  [{ format, stopAt: "soon" }, "stopAt"],
  [{ format, judge: { model: "small" } }, "judge cannot be used here: it needs client and model, or askModel"],
  [{ format, client: SDKS[format].clientAt("http://127.0.0.1") }, "client needs model"],
  [{ format, client: SDKS.anthropic.clientAt("http://127.0.0.1"), model: "m" }, "client must be the SDK's client"],
])("names a bad option: %#", (options, message) => {
  expect(() => guardMessages(options)).toThrow(message);
});

describe("a new guard for a later turn", () => {
  async function secondTurnAfter(steps, restartsWith) {
    const script = [...times(steps, () => lookup("crates")), { text: ANSWER }, lookup("drums"), { text: ANSWER }];
    await using server = await startModelServer({ model: replies(script) });
    const setup = { url: server.url, provider: "anthropic", model: MODELS.anthropic.own, guarded: true, options: {} };
    const conversation = await loopHost(["anthropic"], restartsWith).open(setup);
    for (const prompt of ["Count the crates.", "And the drums?", "Thank you."]) {
      expect(await conversation.send(prompt)).toMatchObject({ text: ANSWER, warnings: [] });
      await conversation.restart();
    }
    const request = server.requests[steps + 1];
    return { reminders: remindersIn(request).length, thoughts: request.raw.match(/"signature"/g)?.length ?? 0 };
  }

  it("puts earlier reminders back from saved", async () => {
    expect(await secondTurnAfter(4, "saved")).toEqual({ reminders: 1, thoughts: 5 });
  });

  it("without saved, leaves out the thinking that Claude would now refuse", async () => {
    expect(await secondTurnAfter(4, "messages")).toEqual({ reminders: 0, thoughts: 0 });
  });

  it("without saved, leaves a healthy conversation's thinking alone", async () => {
    expect(await secondTurnAfter(2, "messages")).toEqual({ reminders: 0, thoughts: 3 });
  });

  it("opens what version 1 saved", async () => {
    const { messages, saved } = JSON.parse(readFileSync(new URL("../test/fixtures/saved-1.json", import.meta.url)));
    const errors = [];
    const guard = guardMessages({ format, saved, onError: (error) => errors.push(error) });
    const next = await guard.next([...messages, ...stepOf(4)]);
    const reminded = next.messages.flatMap(({ content }, index) => (content?.includes("[unloop]") ? [index / 2] : []));
    expect([reminded, errors]).toEqual([[3, 5], []]);
  });
});
