import { expect, it } from "vitest";
import { createFailureReader } from "./failures.ts";

const causeOf = (output, isError) =>
  createFailureReader()({ type: "step", calls: [{ tool: "bash", input: {}, output, isError }] })[0]?.line;

it.each([
  ["Exit code 127\nbash: python: command not found", "bash: python: command not found"],
  ["<tool_use_error>File has not been read yet.</tool_use_error>", "File has not been read yet."],
  [[{ type: "text", text: "fatal: https://me:hunter22@example.com/" }], "fatal: https://me:***@example.com/"],
  [`${"compiling\n".repeat(9000)}error[E0425]: no value x\n`, "error[E0425]: no value x"],
  ["(no output)\n\nCommand exited with code 1", undefined],
])("finds the cause of failure %#", (output, cause) => {
  expect(causeOf(output, true)).toBe(cause);
});

it("goes by the text only where the host does not say whether a call failed", () => {
  expect([undefined, false].map((isError) => causeOf("Error: no disk", isError))).toEqual([
    "Error: no disk",
    undefined,
  ]);
});

it("gives a result that comes again its own tool, and its own word on whether it failed", () => {
  const call = (tool, isError) => ({ tool, input: {}, output: "no disk", isError });
  const calls = [call("read", true), call("write", true), call("cat", undefined)];
  expect(createFailureReader()({ type: "step", calls })).toEqual([
    { tool: "read", line: "no disk" },
    { tool: "write", line: "no disk" },
  ]);
});
