import { expect, it } from "vitest";
import { answer, automation, call, chat, loop, person, reminder } from "../../test/chat.ts";
import { jsonLines, scanInput } from "../../test/run.ts";
import { openAiChat } from "./openai-chat.ts";

const eventsOf = (...parts) => openAiChat.read(parts.flat())[0].events;
const saved = (id, name, raw) => ({ id, type: "function", function: { name, arguments: raw } });

it("pairs results by id, keeps broken arguments, and leaves an unanswered call with no output", () => {
  const calls = [saved("a", "read", '{"path":"x"}'), saved("b", "shell", '{"comm'), saved("c", "finish", "{}")];
  const events = eventsOf(
    { role: "assistant", content: "Reading.", reasoning_content: "It may be in x.", tool_calls: calls },
    { role: "tool", tool_call_id: "b", content: "bad arguments", is_error: true },
    { role: "tool", tool_call_id: "a", content: "crates" },
    { role: "tool", tool_call_id: "nobody's", content: "stray" },
  );
  expect(events).toMatchObject([
    {
      type: "step",
      text: "Reading.",
      reasoning: "It may be in x.",
      calls: [
        { tool: "read", input: { path: "x" }, output: "crates" },
        { tool: "shell", input: '{"comm', output: "bad arguments", isError: true },
        { tool: "finish", input: {}, output: undefined },
      ],
    },
  ]);
});

it("tells a person from automation and compaction by origin", () => {
  const summary = { role: "user", content: "So far…", origin: "compaction" };
  expect(eventsOf(person([{ type: "text", text: "Count." }]), automation("Go on."), summary)).toEqual([
    { type: "user", text: "Count.", automated: false },
    { type: "user", text: "Go on.", automated: true },
    { type: "compaction" },
  ]);
});

it("keeps recorded reminders out of the evidence, as messages and at the end of a result", () => {
  const events = eventsOf(call("lookup", {}, "12 crates\n\n[unloop] Try something else."), answer(), reminder());
  expect(events).toMatchObject([
    { calls: [{ output: "12 crates" }] },
    { type: "reminder" },
    { type: "step" },
    { type: "reminder" },
  ]);
});

it("reads the older function_call", () => {
  const [step] = eventsOf(
    { role: "assistant", function_call: { name: "lookup", arguments: "{}" } },
    { role: "function", name: "lookup", content: "12 crates" },
  );
  expect(step.calls).toEqual([{ tool: "lookup", input: {}, output: "12 crates" }]);
});

it.each([jsonLines, JSON.stringify])("names each of several runs by its own id, or else by its place", async (save) => {
  const messages = chat(answer());
  const { runs } = await scanInput(save([{ id: "first", messages }, { id: 7, messages }, { messages }, messages]));
  expect(runs.map(({ id }) => id)).toEqual(["first", "7", "-#3", "-#4"]);
});

it.each([
  [{ role: "assistant", tool_calls: [{ id: "a" }] }, "has tool_calls with no function name"],
  [{ role: "robot", content: "Hi" }, "needs a role"],
  [[], "is not an object"],
])("names the line of a message that it cannot read: %j", async (message, cause) => {
  const { code, stderr } = await scanInput(jsonLines([...chat(loop(1)), message]));
  expect(stderr).toContain(`-, line 4: entry 4 of this openai-chat run ${cause}`);
  expect(code).toBe(2);
});

const asks = (...paths) => ({ role: "assistant", tool_calls: paths.map((path) => saved("0", "read", path)) });
const gets = (content) => ({ role: "tool", tool_call_id: "0", content });

it.each([
  ["in every step", [asks("a"), gets("A"), asks("b"), gets("B")], ["A", "B"]],
  ["inside one step", [asks("a", "b"), gets("A"), gets("B")], ["A", "B"]],
  ["in two steps whose results come together", [asks("a"), asks("b"), gets("A"), gets("B")], ["A", "B"]],
  ["after a call that was never answered", [asks("a"), asks("b"), gets("B")], [undefined, "B"]],
])("keeps each result when an id recurs %s", (_when, messages, outputs) => {
  expect(eventsOf(messages).flatMap(({ calls }) => calls.map(({ output }) => output))).toEqual(outputs);
});
