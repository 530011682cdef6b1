import { toEvents } from "@unloop/core/adapter";
import { describe, expect, it } from "vitest";
import { readAnthropic, readOpenAiChat, readOpenAiResponses } from "./read.ts";

const eventsOf = (read, ...messages) => [...toEvents(messages, read)];

describe("OpenAI chat", () => {
  const call = (id, name, raw) => ({ id, type: "function", function: { name, arguments: raw } });

  it("pairs results by id, keeps broken arguments, and leaves an unanswered call with no output", () => {
    const calls = [call("a", "read", '{"path":"x"}'), call("b", "shell", '{"comm'), call("c", "finish", "{}")];
    const [step] = eventsOf(
      readOpenAiChat,
      { role: "assistant", content: "Reading.", reasoning_content: "It may be in x.", tool_calls: calls },
      { role: "tool", tool_call_id: "b", content: "bad arguments", is_error: true },
      { role: "tool", tool_call_id: "a", content: "crates" },
    );
    expect(step).toMatchObject({ text: "Reading.", reasoning: "It may be in x." });
    expect(step.calls).toEqual([
      { tool: "read", input: { path: "x" }, output: "crates" },
      { tool: "shell", input: '{"comm', output: "bad arguments", isError: true },
      { tool: "finish", input: {}, output: undefined },
    ]);
  });

  it("reads a custom tool's call, and the older function_call", () => {
    const steps = eventsOf(
      readOpenAiChat,
      { role: "assistant", tool_calls: [{ id: "a", type: "custom", custom: { name: "sql", input: "SELECT 1" } }] },
      { role: "tool", tool_call_id: "a", content: "1" },
      { role: "assistant", function_call: { name: "lookup", arguments: "{}" } },
      { role: "function", name: "lookup", content: "12 crates" },
    );
    expect(steps.flatMap((step) => step.calls)).toEqual([
      { tool: "sql", input: "SELECT 1", output: "1" },
      { tool: "lookup", input: {}, output: "12 crates" },
    ]);
  });
});

describe("OpenAI Responses", () => {
  const call = (id) => ({ type: "function_call", call_id: id, name: "read", arguments: "{}" });
  const result = (id) => ({ type: "function_call_output", call_id: id, output: id.toUpperCase() });
  const outputsOf = (...items) =>
    eventsOf(readOpenAiResponses, ...items).map(({ calls }) => calls.map(({ output }) => output));

  it("takes the items before a result for one step", () => {
    const thought = { type: "reasoning", summary: [{ text: "Both." }] };
    const items = [thought, call("a"), call("b"), result("b"), result("a"), call("c"), result("c")];
    expect(outputsOf(...items)).toEqual([["A", "B"], ["C"]]);
  });

  it("starts a new step after a tool that OpenAI ran", () => {
    const hosted = { type: "mcp_call", id: "m", name: "read", arguments: "{}", output: "M" };
    expect(outputsOf(hosted, call("a"), result("a"))).toEqual([["M"], ["A"]]);
  });

  it("keeps a call open for its result when a tool that OpenAI ran follows it in the same response", () => {
    const hosted = { type: "mcp_call", id: "m", name: "read", arguments: "{}", output: "M" };
    expect(outputsOf(call("a"), hosted, call("b"), result("a"), result("b")).flat()).toEqual(["A", "M", "B"]);
  });
});

describe("Anthropic", () => {
  it("does not take a note beside the results for a person's message", () => {
    const events = eventsOf(
      readAnthropic,
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "bash", input: {} }] },
      {
        role: "user",
        content: [
          { type: "tool_result", tool_use_id: "a", content: "No such file", is_error: true },
          { type: "text", text: "3 turns left." },
        ],
      },
    );
    expect(events).toMatchObject([{ type: "step", calls: [{ output: "No such file", isError: true }] }]);
  });

  it("pairs a tool that Anthropic runs with the result in the same message", () => {
    const content = [
      { type: "server_tool_use", id: "s", name: "web_search", input: { query: "crates" } },
      { type: "web_search_tool_result", tool_use_id: "s", content: { type: "web_search_tool_result_error" } },
    ];
    const [step] = eventsOf(readAnthropic, { role: "assistant", content });
    expect(step.calls).toMatchObject([{ tool: "web_search", isError: true }]);
  });
});

it.each([readOpenAiChat, readOpenAiResponses, readAnthropic])("%o reads nothing into what is no message", (read) => {
  expect(eventsOf(read, null, 7, "text", [], { role: 3, type: {}, content: [null] })).toEqual([]);
});
