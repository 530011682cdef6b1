import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toEvents } from "@unloop/core/adapter";
import { describe, expect, it } from "vitest";
import { Translator } from "./translator.ts";

function translate(lines) {
  const translator = new Translator();
  const entries = [...lines.flat().flatMap((line) => translator.add(line)), ...translator.endStep()];
  const events = [];
  const hooks = { onReminder: () => events.push({ type: "reminder" }) };
  for (const event of toEvents(entries, (entry) => [entry], hooks)) events.push(event);
  return events;
}

function fixture(name) {
  const saved = readFileSync(join(import.meta.dirname, "../../test/fixtures", name), "utf8");
  return saved
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const step = (name, input, content) => [
  { type: "assistant", message: { content: [{ type: "tool_use", id: "a", name, input }] } },
  { type: "user", message: { content: [{ type: "tool_result", tool_use_id: "a", content }] } },
];
const callsOf = (...lines) => translate(lines).flatMap((event) => event.calls ?? []);
const prompt = (content, more) => ({ type: "user", message: { content }, ...more });

describe("noise", () => {
  const started = (command, id) =>
    [
      step(
        "Bash",
        { command, description: `Try ${id}` },
        `Command running in background with ID: ${id}. See /t/${id}.output`,
      ),
      step("Read", { file_path: `/t/${id}.output` }, "no crates"),
    ].flat();

  it("makes two runs of one command alike, with the reads of their output, and keeps other commands apart", () => {
    const calls = callsOf(started("count", "b9wxvw2mv"), started("count", "buva0i4rx"), started("weigh", "bq81zzk0d"));
    expect(calls.slice(2, 4)).toEqual(calls.slice(0, 2));
    expect(calls[5].input).not.toEqual(calls[1].input);
  });

  it.each([
    ["saved output", (id) => `<persisted-output>\nOutput too large (9KB). Full output saved to: C:\\t\\${id}.txt\n\n1`],
    [
      "a timeout",
      (id) => `Command did not complete within its 1s timeout and was moved to the background (ID: ${id}).`,
    ],
    ["a monitor", (id) => `Monitor started (task ${id}, persistent).`],
    [
      "a subagent",
      (id) => `Done.\nagentId: ${id} (use SendMessage with to: '${id}')\n<usage>duration_ms: ${id}</usage>`,
    ],
    ["an appended reminder", (id) => `12 crates\n\n<system-reminder>\nThe list holds ${id}.\n</system-reminder>\n`],
  ])("takes the random part out of %s", (_, result) => {
    const [first, second] = callsOf(...["b9wxvw2mv", "buva0i4rx"].map((id) => step("Bash", {}, result(id))));
    expect(second).toEqual(first);
  });

  it.each([
    "File unchanged since last read. The content from the earlier Read tool_result in this conversation is still current",
    "Wasted call — file unchanged since your last Read. Refer to that earlier tool_result instead.",
  ])("reads the file in place of: %s", (notice) => {
    const read = (file_path, result) => step("Read", { file_path }, result);
    const calls = callsOf(read("a", "A"), read("b", "B"), read("a", notice), read("c", notice), read("d", notice));
    expect(calls[2].output).toBe("A");
    expect(new Set(calls.map(({ output }) => output)).size).toBe(4);
  });

  it("leaves images, and another tool's description, as they are", () => {
    const image = [{ type: "image", source: { data: "AAAA" } }];
    const input = { description: "A leaking crate" };
    expect(callsOf(step("create_issue", input, image))).toMatchObject([{ input, output: image }]);
  });
});

describe("prompts", () => {
  const queued = (more) => ({ type: "attachment", attachment: { type: "queued_command", prompt: "Go on.", ...more } });
  const afterCall = (line) => translate([step("Bash", {}, "ok"), line]).slice(1);

  it("takes a person's message in the middle of a turn, but no notification or skill's text", () => {
    expect(afterCall(queued({ commandMode: "prompt" }))).toEqual([{ type: "user", text: "Go on.", automated: false }]);
    expect(afterCall(queued({ commandMode: "task-notification" }))).toEqual([]);
    expect(afterCall(prompt("Base directory for this skill: …", { isMeta: true }))).toEqual([]);
  });

  it.each([
    [prompt("Done.", { origin: { kind: "task-notification" } }), true],
    [prompt("<task-notification>\n<task-id>b1</task-id>"), true],
    [prompt("Stop hook feedback:\nKeep going.", { isMeta: true }), true],
    [prompt("Count.", { origin: { kind: "some-future-door" } }), false],
    [prompt("Count hall C too.", { origin: { kind: "coordinator" }, isMeta: true }), false],
  ])("starts a turn with %j", (line, automated) => {
    expect(afterCall(line)).toMatchObject([{ type: "user", automated }]);
  });

  it("takes a slash command for a person's, and what it printed for nobody's", () => {
    const lines = [
      prompt("<command-name>/cost</command-name>"),
      prompt("<local-command-stdout>$1</local-command-stdout>"),
    ];
    expect(translate(lines)).toEqual([{ type: "user", text: undefined, automated: false }]);
  });
});

it.each([
  ["", []],
  ["not-a-loop", []],
  [" Off", [{ type: "pause" }]],
  ["on", [{ type: "resume" }]],
])("takes /unloop %s for no message of a person's", (args, entries) => {
  const text = `<command-name>/unloop</command-name>\n  <command-args>${args}</command-args>`;
  expect(new Translator().add(prompt(text))).toEqual(entries);
});

it("makes one step of a response whose results lie between its blocks", () => {
  const block = (content) => ({ type: "assistant", message: { id: "m", content: [content] } });
  const use = (id) => block({ type: "tool_use", id, name: "Bash", input: { command: id } });
  const result = (id) => prompt([{ type: "tool_result", tool_use_id: id, content: `ran ${id}` }]);
  const lines = [block({ type: "text", text: "Both." }), use("a"), result("a"), use("b"), result("b")];
  expect(translate(lines)).toMatchObject([{ text: "Both.", calls: [{ output: "ran a" }, { output: "ran b" }] }]);
});

it("reads what version 1 of the plugin left in a transcript", () => {
  const events = translate(fixture("marks-v1.jsonl"));
  expect(events.map(({ type }) => type).join(" ")).toBe("user delta retry reminder step reminder reprieve step");
  expect(events[6]).toEqual({ type: "reprieve", kind: "escalated", steps: 3 });
});

it("reads a mark's decision, and what a budget had spent", () => {
  const translator = new Translator();
  expect(fixture("marks-v1-budget.jsonl").flatMap((line) => translator.add(line))).toEqual([
    { type: "mark", mark: { decision: "allow", spent: { steps: 10, tokens: 10500, cost: 0.05 } } },
    { type: "usage", usage: { tokens: 1050, cost: 0.005 } },
  ]);
});
