import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remindedAfter } from "@unloop/test-kit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startStuckModel, variablesFor } from "../examples/stuck-model.ts";
import { PUBLISHED, ROOT, run, succeed } from "./checkout.ts";

/** A user's project, outside the checkout, with the tarballs and the hosts that the examples use. */
const project = mkdtempSync(join(tmpdir(), "unloop-release-"));
const tarballs = () => readdirSync(project).flatMap((name) => (name.endsWith(".tgz") ? join(project, name) : []));

beforeAll(async () => {
  for (const name of PUBLISHED)
    await succeed(join(ROOT, "packages", name), "pnpm", ["pack", "--pack-destination", project]);
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "examples/package.json"), "utf8"));
  const hosts = Object.entries(dependencies).filter(([, version]) => !version.startsWith("workspace:"));
  writeFileSync(
    join(project, "package.json"),
    JSON.stringify({ type: "module", dependencies: Object.fromEntries(hosts) }),
  );
  await succeed(project, "npm", ["install", "--ignore-scripts", "--prefer-offline", "--no-audit", ...tarballs()]);
  for (const file of ["task.ts", "ai-sdk.ts", "langchain.ts", "pi.ts"])
    cpSync(join(ROOT, "examples", file), join(project, file));
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

it("passes publint and attw", async () => {
  expect(tarballs()).toHaveLength(PUBLISHED.length);
  for (const tarball of tarballs()) {
    await succeed(import.meta.dirname, "publint", ["run", tarball, "--strict"]);
    await succeed(import.meta.dirname, "attw", [tarball, "--profile", "esm-only"]);
  }
});

it("ships a README and the licence, and no tests", async () => {
  for (const tarball of tarballs()) {
    const files = await succeed(project, "tar", ["-tf", tarball]);
    expect(files.split("\n")).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(files).not.toMatch(/\.test\.|fixtures/);
  }
});

it.each(["ai-sdk.ts", "langchain.ts", "pi.ts"])("reminds and stops in %s", async (example) => {
  await using model = await startStuckModel(() => {});
  const output = await succeed(project, process.execPath, [example], variablesFor(model));
  expect(remindedAfter(model.requests)).toEqual([3, 5, 8]);
  expect(output).toMatch(/unloop stopped this run[\s\S]*Blocker: .*ENOENT/);
});

it("scans a transcript of each format", async () => {
  const fixtures = join(ROOT, "packages/cli/test/fixtures");
  const { code, output } = await run(project, join(project, "node_modules/.bin/unloop"), ["scan", "--json", fixtures]);
  const formats = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).format);
  expect(code).toBeLessThan(2);
  expect(new Set(formats)).toEqual(
    new Set(["pi", "ai-sdk", "ai-sdk-ui", "langchain", "openai-chat", "claude-code", "codex"]),
  );
});

it("can be required from CommonJS", async () => {
  const script =
    'console.log(require("@unloop/core").shouldStop([..."aaaaaa"]), typeof require("@unloop/langchain").loopGuardMiddleware)';
  expect(await succeed(project, process.execPath, ["--input-type=commonjs", "-e", script])).toBe("true function\n");
});
