import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as adapter from "@unloop/core/adapter";
import { expect, it } from "vitest";
import { ROOT } from "./checkout.ts";

// Most packages miss their goal, which docs/measurements.md gives. These ceilings keep them from growing unnoticed.
// Lower one whenever a package shrinks. Meet one by deleting, and never by squeezing.
const MAX_LINES_OF_CODE = {
  core: 9700,
  "ai-sdk": 1260,
  langchain: 1340,
  pi: 1540,
  "claude-code": 925,
  mastra: 350,
  messages: 300,
  opencode: 500,
};

const COMMENT_OR_BLANK = /^\s*(\/\/|\/\*|\*|$)/;

it.each(Object.entries(MAX_LINES_OF_CODE))("keeps %s within %i lines of code", (name, ceiling) => {
  const files = globSync(join(ROOT, "packages", name, "src/**/*.ts")).filter((path) => !/\.test(-d)?\.ts$/.test(path));
  const lines = files.flatMap((path) => readFileSync(path, "utf8").split("\n"));
  expect(files).not.toEqual([]);
  expect(lines.filter((line) => !COMMENT_OR_BLANK.test(line)).length).toBeLessThanOrEqual(ceiling);
});

it("gives an adapter's author at most 10 values to learn", () => {
  expect(Object.keys(adapter).length).toBeLessThanOrEqual(10);
});
