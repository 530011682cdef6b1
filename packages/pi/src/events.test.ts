import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { jsonLines } from "../test/pi.ts";
import { replay } from "../test/stories.ts";
import { toEvents } from "./events.ts";

const text = (value: string) => ({ type: "text", text: value });
const call = (id: string) => ({ type: "toolCall", id, name: "read", arguments: { path: id } });
const saved = (message: object) => ({ type: "message", timestamp: "2026-03-01T09:00:00.000Z", message });
const user = (value: string) => saved({ role: "user", content: [text(value)] });
const assistant = (content: object[], stopReason = "stop") => saved({ role: "assistant", content, stopReason });
const result = (toolCallId: string, content: object[], more = {}) =>
  saved({ role: "toolResult", toolCallId, content, ...more });
const custom = (customType: string, content: string) => ({ type: "custom_message", customType, content });
const marker = (data: object) => ({ type: "custom", customType: "unloop", data: { version: 1, ...data } });
const events = (...entries: unknown[]) => [...toEvents(entries)];

it("makes one step of a response and its results, in the order of the calls", () => {
  const image = { type: "image", data: "AAAA", mimeType: "image/png" };
  expect(
    events(
      assistant([{ type: "thinking", thinking: "Hm." }, text("Reading."), call("a"), call("b"), call("c")], "toolUse"),
      result("b", [text("Here:"), image]),
      { type: "custom", customType: "another-extension" },
      result("a", [text("No such"), text("file")], { isError: true }),
    ),
  ).toEqual([
    {
      type: "step",
      reasoning: "Hm.",
      text: "Reading.",
      calls: [
        { tool: "read", input: { path: "a" }, output: "No such\nfile", isError: true },
        { tool: "read", input: { path: "b" }, output: [text("Here:"), image], isError: false },
        { tool: "read", input: { path: "c" }, output: undefined },
      ],
    },
  ]);
});

it("pairs calls that share an id with their results in order", () => {
  const [step] = events(assistant([call(""), call("")]), result("", [text("first")]), result("", [text("second")]));
  expect(step.calls.map(({ output }) => output)).toEqual(["first", "second"]);
});

it("takes a step's duration from Pi, or from the timestamps where Pi saves none", () => {
  const timestamp = Date.parse("2026-03-01T09:00:30.000Z");
  const durationWith = (more) => events(assistant([call("a")]), result("a", [], more))[0].durationMs;
  expect([durationWith({ timestamp, durationMs: 12 }), durationWith({ timestamp })]).toEqual([12, 30_000]);
});

it("makes no step of a failed request or of an abort before any output", () => {
  const responses = [
    assistant([text("Let me")], "error"),
    assistant([], "aborted"),
    assistant([text("So")], "aborted"),
  ];
  expect(events(...responses).map(({ type }) => type)).toEqual(["retry", "retry", "step"]);
});

it("takes an extension's message for a prompt only when it starts a turn", () => {
  const prompts = events(
    user("Count."),
    custom("memory", "Context beside the prompt."),
    assistant([text("Done.")]),
    custom("goal", "Go on."),
    assistant([text("Done.")]),
    marker({ type: "automated" }),
    user("Continue."),
    user("Stop that."),
  ).filter(({ type }) => type === "user");
  expect(prompts.map((prompt) => [prompt.text, prompt.automated])).toEqual([
    ["Count.", false],
    ["Go on.", true],
    ["Continue.", true],
    ["Stop that.", false],
  ]);
});

it("reports recorded reminders after their step, and makes no event of them", () => {
  const step = [assistant([call("a")]), result("a", [])];
  const entries = [
    ...step,
    custom("unloop", "[unloop] …"),
    ...step,
    marker({ type: "reminder", text: "[unloop] …", after: 1 }),
  ];
  const log = [];
  const hooks = { onReminder: () => log.push("reminder"), onStep: ({ role }) => log.push(role) };
  for (const { type } of toEvents(entries, hooks)) log.push(type);
  expect(log).toEqual(["assistant", "step", "reminder", "assistant", "step", "reminder"]);
});

it("reports a recorded stop after the step that earned it", () => {
  const stopped = saved({ role: "assistant", content: [], stopReason: "aborted", loopGuard: { stopped: true } });
  const entries = [assistant([call("a")]), result("a", []), stopped, user("Go on."), assistant([], "aborted")];
  const log = [];
  for (const { type } of toEvents(entries, { onStop: () => log.push("stop") })) log.push(type);
  expect(log).toEqual(["step", "stop", "retry", "user", "retry"]);
});

it("passes over a marker from a newer release", () => {
  expect(events(marker({ version: 2, type: "interrupt" }), marker({ type: "interrupt" }))).toEqual([
    { type: "interrupt" },
  ]);
});

const fixture = (name: string) => jsonLines(readFileSync(join(import.meta.dirname, "fixtures/v1", name), "utf8"));

it.each(["session-pi-0.73.jsonl", "session-pi-1.jsonl"])("replays %s to the findings that it records", (name) => {
  const entries = fixture(name);
  const place = ({ step, action, signal }) => ({ step, action, signal });
  const recorded = entries.flatMap(({ data }) => (data?.type === "finding" ? [place(data.finding)] : []));
  expect(recorded.map(({ action }) => action)).toEqual(["cut", "remind", "stop"]);
  expect(replay(entries, { stopAt: 4 }).map(place)).toEqual(recorded);
  expect(events(...entries)).toEqual(
    expect.arrayContaining([
      { type: "decision", choice: "guide", text: "Ask the night shift." },
      { type: "user", text: "Continue.", automated: true },
      { type: "interrupt" },
    ]),
  );
});

it("does not throw, whichever field of a session is damaged", async () => {
  const json = JSON.stringify(fixture("session-pi-1.jsonl"));
  const fields = [...new Set(json.match(/(?<=")\w+(?=":)/g)), "0", "1"];
  const property = fc.property(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }), (field, value) => {
    const damaged = JSON.parse(json, (key, original) => (key === field ? value : original));
    expect(() => [...toEvents(damaged)]).not.toThrow();
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
