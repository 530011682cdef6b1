import { expect, it } from "vitest";
import { fixture, folderWith, jsonLines, LADDER, scanInput, scanPaths, verdicts } from "../../test/run.ts";
import { claudeCode, claudeCodeStream } from "./claude-code.ts";

const line = (type, message, more) => ({ type, sessionId: "s", message, ...more });
const use = (response, id, more) =>
  line("assistant", { id: response, content: [{ type: "tool_use", id, name: "Read", input: { id } }] }, more);
const result = (id, content, more) =>
  line("user", { content: [{ type: "tool_result", tool_use_id: id, content, ...more }] });

it("makes one step of a response's parallel calls, though results lie between its lines", () => {
  const [{ events }] = claudeCode.read([
    use("m", "a"),
    result("a", "A"),
    use("m", "b"),
    result("b", "gone", { is_error: true }),
  ]);
  expect(events).toMatchObject([
    {
      calls: [
        { input: { id: "a" }, output: "A", isError: false },
        { input: { id: "b" }, output: "gone", isError: true },
      ],
    },
  ]);
});

it("does not take its own notices for a person or for the model", () => {
  const [{ events }] = claudeCode.read([
    line("user", { content: "Count." }),
    line("assistant", { model: "<synthetic>", content: [{ type: "text", text: "API Error" }] }),
    line("user", { content: "A hook asks to go on." }, { isMeta: true }),
    line("user", { content: "So far…" }, { isCompactSummary: true }),
  ]);
  expect(events).toMatchObject([
    { type: "user", automated: false },
    { type: "user", automated: true },
    { type: "compaction" },
  ]);
});

it("does not take a saved session for a stream because its lines have session_id", async () => {
  const { runs } = await scanInput(fixture("invented/claude-code-session_id-loses-the-person.jsonl"));
  expect(runs).toMatchObject([{ format: "claude-code", prompt: "Can you reach the label printer?", findings: [] }]);
});

it("does not warn of a conversation that needed no call, but of replies with nothing readable between them", async () => {
  const replies = ["a", "b", "c", "d"].map((id) => line("assistant", { id, content: `Hall ${id} is full.` }));
  const conversation = replies.flatMap((reply) => [line("user", { content: "And the next hall?" }), reply]);
  expect((await scanInput(jsonLines(conversation))).stderr).toBe("");
  expect((await scanInput(jsonLines(replies))).stderr).toContain("no call could be read");
});

it("gives each subagent a run of its own", () => {
  const runs = claudeCode.read([
    use("m1", "a"),
    use("m2", "b", { isSidechain: true, uuid: "root", parentUuid: null }),
    use("m3", "c", { isSidechain: true, uuid: "other", agentId: "named" }),
    use("m4", "d", { isSidechain: true, uuid: "next", parentUuid: "root" }),
  ]);
  expect(runs.map(({ id, events }) => `${id}: ${events.length}`)).toEqual(["s: 1", "s/root: 2", "s/named: 1"]);
});

/** Identical calls, numbered from `first`. */
const repeats = (count, output = (_id) => "12 crates", first = 0, more = {}) =>
  Array.from({ length: count }, (_, index) => `b${(first + index) * 7919}wxvw2`).flatMap((id) => [
    line("assistant", { id, content: [{ type: "tool_use", id, name: "Bash", input: {} }] }, { uuid: id, ...more }),
    { ...result(id, output(id)), ...more },
  ]);
const found = async (lines) => verdicts((await scanInput(jsonLines(lines))).run);

it.each([
  ["long output", (id) => `<persisted-output>\nOutput too large (9KB). Full output saved to: /t/${id}.txt\n\n1`],
  ["background tasks", (id) => `Command running in background with ID: ${id}. Output is in /t/${id}.output.`],
])("finds a loop behind the random names of %s", async (_, output) => {
  expect(await found(repeats(14, output))).toEqual(LADDER);
});

it("starts afresh at a person's message in the middle of a turn, but not at a task's notification", async () => {
  const around = (between) => found([...repeats(6), between, ...repeats(6, undefined, 6)]);
  const typed = { type: "attachment", attachment: { type: "queued_command", prompt: "Keep checking." } };
  const notified = line("user", { content: "The task is done." }, { origin: { kind: "task-notification" } });
  expect(await around(typed)).toEqual(["remind 3", "remind 5", "remind 9", "remind 11"]);
  expect(await around(notified)).toEqual(LADDER);
});

it("counts a step once, though a fork and a prompt suggestion copy it", async () => {
  const folder = folderWith({
    "first.jsonl": jsonLines(repeats(4)),
    "fork.jsonl": jsonLines(repeats(6, undefined, 0, { sessionId: "fork" })),
    "first/subagents/agent-aprompt_suggestion-1f.jsonl": jsonLines(
      repeats(1, undefined, 9, { isSidechain: true, agentId: "aprompt_suggestion-1f" }),
    ),
  });
  const { runs, code } = await scanPaths(folder);
  expect(runs.map(({ steps }) => steps).sort()).toEqual([2, 4]);
  expect(code).toBe(0);
});

it.each([
  ["--fork-session", (from) => ({ requestSessionId: from })],
  ["/branch", (from) => ({ forkedFrom: { sessionId: from } })],
  ["an older version", (from) => ({ sessionId: from })],
])("leaves each step with the session that took it, whatever the files' names: a fork by %s", async (_, copiedFrom) => {
  const steps = (count, first, sessionId, more) => repeats(count, String, first, { sessionId, ...more });
  const original = steps(4, 0, "original");
  const fork = [...steps(3, 0, "fork", copiedFrom("original")), ...steps(2, 10, "fork")];
  const forkOfFork = [
    ...steps(3, 0, "second", copiedFrom("original")),
    ...steps(2, 10, "second", copiedFrom("fork")),
    ...steps(1, 20, "second"),
  ];
  for (const [a, b, c] of [
    [original, fork, forkOfFork],
    [forkOfFork, fork, original],
  ]) {
    const { runs } = await scanPaths(folderWith({ a: jsonLines(a), b: jsonLines(b), c: jsonLines(c) }));
    expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual(["original 4", "fork 2", "second 1"]);
  }
});

it("gives each subagent in stream-json a run of its own", () => {
  const of = (parent) => ({ session_id: "s", parent_tool_use_id: parent });
  const runs = claudeCodeStream.read([use("m1", "a", of(null)), use("m2", "b", of("a")), use("m3", "c", of(null))]);
  expect(runs.map(({ id, events }) => `${id}: ${events.length}`)).toEqual(["s: 2", "s/a: 1"]);
});
