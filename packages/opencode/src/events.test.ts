import { expect, it } from "vitest";
import { read } from "./events.ts";

const text = (words) => ({ type: "text", text: words });
const tokens = { input: 1, output: 2, reasoning: 4, cache: { read: 8, write: 16 } };

function stepOf(name, state) {
  const part = { type: "tool", id: "call", name, time: { ran: 100, completed: 350 } };
  return read({ type: "assistant", time: {}, content: [{ ...part, state: { status: "completed", ...state } }] });
}

it("reads a person's message as a prompt, and opencode's own as an automated one", () => {
  const entries = ["user", "synthetic", "system", "idle"].flatMap((type) => read({ type, text: "Go on." }));
  expect(entries).toMatchObject([{ automated: false }, { automated: true }]);
});

it("counts every kind of token", () => {
  const [response] = read({ type: "assistant", content: [text("Done.")], tokens, cost: 0.5 });
  expect(response).toMatchObject({ text: "Done.", usage: { tokens: 31, cost: 0.5 } });
});

it("charges for a summary that failed and for an empty response, which are no steps", () => {
  const charge = { type: "usage", usage: { tokens: 31, cost: 1 } };
  expect(read({ type: "compaction", status: "failed", tokens, cost: 1 })).toEqual([charge]);
  expect(read({ type: "assistant", content: [], tokens, cost: 1 })).toEqual([charge]);
  expect(read({ type: "compaction", status: "completed", tokens, cost: 1 })).toEqual([{ type: "compaction" }, charge]);
});

it.each([
  ["a command that exits with 1", { metadata: { exit: 1 } }, true],
  ["a command that exits with 0", { metadata: { exit: 0 } }, false],
  ["a script that throws", { metadata: { error: true } }, true],
])("tells whether %s failed", (_, state, isError) => {
  expect(stepOf("shell", state)[1]).toMatchObject({ isError, durationMs: 250 });
});

it("gives no result for a call that a person interrupted", () => {
  expect(stepOf("shell", { status: "error", error: { type: "aborted", message: "Interrupted" } })).toHaveLength(1);
});

it("leaves out a command's caption, but not another tool's description", () => {
  const input = { command: "make", description: "Build it" };
  const inputs = ["shell", "create_ticket"].map((tool) => stepOf(tool, { input })[0].calls[0].input);
  expect(inputs).toEqual([{ command: "make" }, input]);
});

it.each([
  (name) => `<subagent sessionID="${name}" state="completed">\nNo crates.\n</subagent>`,
  (name) => `Subagent failed (sessionID: ${name}): no access`,
  (name) => `FAIL\n\n[showing lines 9-20 of 20; full output saved to /data/tool-output/${name}]`,
])("reads two results as the same when only a fresh name differs: %#", (output) => {
  const [first, second] = ["ses_a", "ses_b"].map((name) => stepOf("shell", { content: [text(output(name))] })[1]);
  expect(first).toEqual(second);
});

it("keeps a result's files, so that another screenshot is another result", () => {
  const file = { type: "file", uri: "data:image/png;base64,AAAA" };
  expect(stepOf("read", { content: [text("Image"), file] })[1].output).toEqual([text("Image"), file]);
});
