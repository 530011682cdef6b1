import { gzipSync, zstdCompressSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { fixture, jsonLines, parseLines, scanInput, verdicts } from "../../test/run.ts";

const indented = (value) => JSON.stringify(value, null, "\t");

// Every fixture holds the same story: four equal lookups, then an answer.
describe.each([
  { name: "pi.jsonl", format: "pi", tokens: 5250, cost: 0, reminded: true },
  { name: "pi-first-format.jsonl", format: "pi", tokens: 5250, cost: 1.25 },
  { name: "claude-code.jsonl", format: "claude-code", tokens: 5250 },
  { name: "claude-code-stream.jsonl", format: "claude-code-stream", tokens: 5250 },
  { name: "codex.jsonl", format: "codex", tokens: 5250 },
  { name: "langchain.json", format: "langchain", tokens: 5250, reminded: true },
  { name: "ai-sdk.json", format: "ai-sdk", reminded: true },
  { name: "ai-sdk-ui.json", format: "ai-sdk-ui", reminded: true },
  { name: "openai-chat.jsonl", format: "openai-chat" },
  { name: "openai-responses.json", format: "openai-responses" },
  { name: "anthropic.json", format: "anthropic" },
  { name: "atif.json", format: "atif", tokens: 5250, cost: 1.25 },
  { name: "pi-json.jsonl", format: "pi-json", tokens: 5250, cost: 0, reminded: true },
])("$name", ({ name, format, tokens, cost, reminded }) => {
  const saved = fixture(name);
  const document = name.endsWith(".jsonl") ? parseLines(saved) : JSON.parse(saved);
  const entries = document.messages ?? [document].flat();

  it("is recognised by its content, with its steps, findings and usage", async () => {
    const { run, code, stderr } = await scanInput(saved);
    expect([run.format, run.steps, run.tokens, run.cost]).toEqual([format, 5, tokens, cost]);
    expect(verdicts(run)).toEqual(["remind 3"]);
    expect(run.reminders).toEqual(reminded ? { recorded: 1, recovered: 1 } : { recorded: 0, recovered: 0 });
    expect([code, stderr]).toEqual([0, ""]);
  });

  it.each(
    Object.entries({
      "a byte-order mark": `\uFEFF${saved}`,
      CRLF: saved.replaceAll("\n", "\r\n"),
      "CR alone": saved.replaceAll("\n", "\r"),
      "blank lines": `\n \n${saved.replaceAll("\n", "\n\n")}\n\t\n`,
      "no final line break": saved.trimEnd(),
      "UTF-16, as PowerShell redirects": Buffer.from(`\uFEFF${saved}`, "utf16le"),
      gzip: gzipSync(saved),
      Zstandard: zstdCompressSync(saved),
      "one entry a line": jsonLines(entries),
      "each entry indented, as by jq": entries.map(indented).join("\n"),
      "one array": JSON.stringify(entries),
      "an object with messages": indented({ temperature: 0, messages: entries }),
    }),
  )("gives the same result with %s", async (_form, variant) => {
    expect(await scanInput(variant)).toEqual(await scanInput(saved));
  });
});

describe("a format that cannot be read", () => {
  it.each([
    ["Bedrock's messages", [{ role: "assistant", content: [{ toolUse: { name: "lookup", input: {} } }] }]],
    [
      "Gemini's contents",
      [
        { role: "user", parts: [{ text: "Hi" }] },
        { role: "model", parts: [{ functionCall: {} }] },
      ],
    ],
    ["messages whose content is an object", [{ role: "assistant", content: { calls: [{ name: "lookup" }] } }]],
    ["AI SDK 4's messages", [{ role: "assistant", content: [{ type: "tool-call", toolName: "lookup", args: {} }] }]],
  ])("is refused rather than found healthy: %s", async (_name, messages) => {
    expect(await scanInput(messages)).toMatchObject({ code: 2, runs: [] });
  });
});
