import { RUNAWAY_TEXT, times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { chat, loop } from "../../test/chat.ts";
import { MISSING_FILE, piSession } from "../../test/pi-session.ts";
import { folderWith, jsonLines, scanInput, unloop, verdicts } from "../../test/run.ts";

// The lines below have the shapes that Claude Code 2.1.358 saves with the plugin on.

const line = (type, message) => ({ type, sessionId: "s", message });
const says = (id, text) => line("assistant", { id, content: [{ type: "text", text }] });
const bash = (id, command, content, isError = false) => [
  line("assistant", { id, content: [{ type: "tool_use", id, name: "Bash", input: { command } }] }),
  line("user", { content: [{ type: "tool_result", tool_use_id: id, content, is_error: isError }] }),
];
const mark = (data) => ({ type: "system", pluginRow: { name: "unloop.mark", data: { version: 1, ...data } } });
const report = (difficulty) => [
  mark({ last: true }),
  says("msg_hook_1", `unloop stopped this run.\nDifficulty: ${difficulty}`),
];
const session = (...lines) => jsonLines([line("user", { content: "Pay for the crates." }), ...lines.flat(2)]);
const config = (settings) => ["--config", `${folderWith({ "unloop.json": settings })}/unloop.json`];

const REFUSAL = "<tool_use_error>[unloop] This exact call already succeeded, so it was not run again.</tool_use_error>";
const refused = session(
  bash("a", "pay", "Paid."),
  times(9, (index) => bash(`b${index}`, "pay", REFUSAL, true)),
  report("Calls to Bash that were already made keep being repeated, and refused."),
);

it.each([
  ["without the settings", () => []],
  ["with them", () => config({ tools: { Bash: { maxIdentical: 1 } } })],
])("shows the refusals that were given live, and their stop, %s", async (_how, flags) => {
  const { run, code } = await scanInput(refused, ...flags());
  expect([verdicts(run), code]).toEqual([[...times(9, (index) => `refuse ${index + 2}`), "stop 10"], 1]);
  expect(run.findings.at(-1)).toMatchObject({ reason: "refused-again", count: 10, sinceStep: 2 });
});

it("shows a budget's stop that was given live, unless the scan has a budget of its own", async () => {
  const input = session(
    times(5, (index) => bash(`a${index}`, `echo ${index}`, `${index}`)),
    report("The run has used up its budget."),
  );
  const { run, code } = await scanInput(input);
  expect([run.steps, run.findings, code]).toMatchObject([5, [{ action: "stop", step: 5, reason: "budget-spent" }], 1]);
  expect((await scanInput(input, ...config({ budget: { steps: 50 } }))).run.findings).toEqual([]);
});

const cut = (id) => [says(id, RUNAWAY_TEXT), says(id, "[unloop] This response was cut short.")];

it("scans a run whose every response was cut, with what it cost", async () => {
  const { run, code } = await scanInput(
    session(cut("a"), cut("b"), cut("c"), { type: "cost-state", totalCostUSD: 0.04 }),
  );
  expect([verdicts(run), run.cost, code]).toEqual([["cut 1", "cut 1", "stop 1"], 0.04, 1]);
});

it("does not charge that stop with the work that a person then asked for", async () => {
  const later = [line("user", { content: "Just count them." }), bash("d", "ls", "a"), bash("e", "wc", "12")];
  const { run } = await scanInput(session(cut("a"), cut("b"), cut("c"), later));
  expect(run.findings.at(-1)).toMatchObject({ action: "stop", after: { steps: 0 } });
});

it("shows no stop where the judge lifted it live", async () => {
  const deletes = (name, count) => times(count, (index) => bash(name + index, "purge", "Deleted 100."));
  const { run, code } = await scanInput(
    session(deletes("a", 10), mark({ reprieve: { kind: "deliberate" } }), deletes("b", 3)),
  );
  expect([verdicts(run).filter((verdict) => verdict.startsWith("stop")), code]).toEqual([[], 0]);
});

it("calls a suspected stop that, since it asks no judge", async () => {
  const { stdout } = await unloop(["scan", "-"], { input: chat(loop(10)) });
  expect(stdout).toMatch(/Suspected stop at step 10.*In 1 run the stop is only suspected/s);
  expect((await scanInput(chat(loop(10)), "--redact")).run.findings.at(-1).certainty).toBe("suspected");
});

it("lists a failure once for bash and Bash, and never its own refusals", async () => {
  const [, input, output] = MISSING_FILE;
  const runs = ["bash", "Bash"].map((tool) =>
    piSession({ id: tool, time: 0 }, [
      [tool, input, output, true],
      ["refund", {}, "[unloop] This was already done.", true],
    ]),
  );
  const { stdout } = await unloop(["scan", "-"], { input: runs.join("") });
  expect(/Failures that recur most\n(.*?)\n\n/s.exec(stdout)[1]).toMatch(
    /^ {2}2 runs, 2 times {2}bash: cat: config.json: No such.*$/,
  );
});
