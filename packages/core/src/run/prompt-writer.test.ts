import { expect, it } from "vitest";
import { promptWriter } from "../adapter.ts";

const writer = promptWriter(
  () => undefined,
  (tool) => tool === "web_search",
);
const withNote = (output, toolName = "lookup") =>
  writer.appendToResult({ role: "tool", content: [{ type: "tool-result", toolName, output }] }, "note")?.content[0]
    .output;
const forOtherModel = (message) => writer.forOtherModel(message, (id) => `new ${id}`);

const image = { type: "media", data: "AAAA" };
const text = (value) => ({ type: "text", text: value });

it.each([
  [
    { type: "error-text", value: "bad" },
    { type: "error-text", value: "bad\n\nnote" },
  ],
  [
    { type: "json", value: { crates: 12 } },
    { type: "text", value: '{"crates":12}\n\nnote' },
  ],
  [
    { type: "error-json", value: null },
    { type: "error-text", value: "null\n\nnote" },
  ],
  [
    { type: "execution-denied", reason: "no" },
    { type: "execution-denied", reason: "no\n\nnote" },
  ],
  [
    { type: "content", value: [text("a"), image] },
    { type: "content", value: [text("a\n\nnote"), image] },
  ],
  [
    { type: "content", value: [image] },
    { type: "content", value: [image, text("note")] },
  ],
])("adds a note to %j", (output, expected) => expect(withNote(output)).toEqual(expected));

it("drops reasoning with all that is tied to it, and keeps a provider's summary", () => {
  const summary = { ...text("So far…"), providerOptions: { anthropic: { type: "compaction" } } };
  const call = { type: "tool-call", toolName: "lookup" };
  const tied = [{ type: "reasoning", text: "Hm." }, { ...call, providerExecuted: true }, { type: "tool-result" }];
  const content = [summary, ...tied, { ...call, providerOptions: { openai: { itemId: "fc_1" } } }];
  expect(forOtherModel({ content })).toEqual({ content: [summary, call] });
  expect(forOtherModel({ content: tied })).toBeUndefined();
});

it("leaves the JSON result of a provider's own tool in its fixed shape", () => {
  expect(withNote({ type: "json", value: [] }, "web_search")).toBeUndefined();
});

it.each(["tool-call", "tool-result"])("gives a %s another id for another model", (type) => {
  const role = type === "tool-call" ? "assistant" : "tool";
  expect(forOtherModel({ role, content: [{ type, toolCallId: "a" }] }).content[0].toolCallId).toBe("new a");
});
