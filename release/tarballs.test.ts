import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { remindedAfter } from "@unloop/test-kit";
import { satisfies } from "semver";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startStuckModel, variablesFor } from "../examples/scripted-models.ts";
import { FIRST_RELEASE, PUBLISHED, ROOT, run, succeed } from "./checkout.ts";

/** A user's project, outside the checkout, with the tarballs and the hosts that the examples use. */
const project = mkdtempSync(join(tmpdir(), "unloop-release-"));
/** The packages whose hosts can be loaded from CommonJS. */
const DUAL = /^unloop-(core|ai-sdk|langchain|mastra|messages)-/;
const EXAMPLES = ["ai-sdk.ts", "langchain.ts", "mastra.ts", "messages.ts", "pi.ts"];
const tarballs = () => readdirSync(project).flatMap((name) => (name.endsWith(".tgz") ? join(project, name) : []));

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Installing the hosts again would take a minute, so a project borrows the checkout's. */
function borrow(installed, folder, name) {
  const link = join(folder, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  // npm has installed it already if one of the packages depends on it.
  if (!existsSync(link)) symlinkSync(realpathSync(installed), link, "junction");
}

beforeAll(async () => {
  // The packages are built already. Building them again would pull the files from under the other tests.
  const filters = PUBLISHED.flatMap((name) => ["--filter", `./packages/${name}`]);
  await succeed(ROOT, "pnpm", [...filters, "pack", "--config.ignore-scripts=true", "--pack-destination", project]);
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
  const withoutHosts = ["--legacy-peer-deps", "--ignore-scripts", "--prefer-offline", "--no-audit"];
  await succeed(project, "npm", ["install", ...withoutHosts, ...tarballs()]);

  for (const [name, version] of Object.entries(manifestIn(join(ROOT, "examples")).dependencies)) {
    if (!version.startsWith("workspace:")) borrow(join(ROOT, "examples/node_modules", name), project, name);
  }
  for (const file of ["task.ts", ...EXAMPLES]) cpSync(join(ROOT, "examples", file), join(project, file));
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

it("passes publint and attw", async () => {
  expect(tarballs()).toHaveLength(PUBLISHED.length);
  for (const tarball of tarballs()) {
    await succeed(import.meta.dirname, "publint", ["run", tarball, "--strict"]);
    const profile = DUAL.test(basename(tarball)) ? "node16" : "esm-only";
    // These entries of the core are for the coding agents, which are ES modules themselves.
    await succeed(import.meta.dirname, "attw", [
      tarball,
      "--profile",
      profile,
      "--exclude-entrypoints",
      "node",
      "not-a-loop",
    ]);
  }
});

it("asks for hosts in ranges that hold the versions of the examples", () => {
  const peers = PUBLISHED.flatMap((folder) => {
    const installed = join(project, "node_modules", manifestIn(join(ROOT, "packages", folder)).name);
    return Object.entries(manifestIn(installed).peerDependencies ?? {});
  }).filter(([name]) => existsSync(join(project, "node_modules", name)));
  expect(peers.map(([name]) => name)).toEqual(expect.arrayContaining(["ai", "langchain", "@mastra/core"]));
  const versionOf = (name) => manifestIn(join(project, "node_modules", name)).version;
  expect(peers.filter(([name, range]) => !satisfies(versionOf(name), range))).toEqual([]);
});

it("ships a README and the licence, and no tests", async () => {
  for (const tarball of tarballs()) {
    const files = await succeed(project, "tar", ["-tf", tarball]);
    expect(files.split("\n")).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(files).not.toMatch(/\.test\.|fixtures/);
  }
});

// Claude Code and opencode are run from their tarballs in their own packages, which have the programs.
it.each(EXAMPLES)("reminds and stops in %s", async (example) => {
  await using model = await startStuckModel(() => {});
  const output = await succeed(project, process.execPath, [example], variablesFor(model));
  expect(remindedAfter(model.requests)).toEqual([3, 5, 8]);
  expect(output).toMatch(/unloop stopped this run[\s\S]*Blocker: .*ENOENT/);
});

it("scans a transcript of each format", async () => {
  const fixtures = join(ROOT, "packages/cli/test/fixtures");
  const { code, output } = await run(project, join(project, "node_modules/.bin/unloop"), ["scan", "--json", fixtures]);
  const formats = output
    .split("\n")
    // One fixture has a damaged line, which gets a warning.
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line).format);
  expect(code).toBeLessThan(2);
  const ofAgents = ["pi", "pi-json", "claude-code", "claude-code-stream", "codex", "atif"];
  const ofLibraries = ["langchain", "ai-sdk", "ai-sdk-ui", "anthropic", "openai-responses", "openai-chat"];
  expect(formats).toEqual(expect.arrayContaining([...ofAgents, ...ofLibraries]));
});

it.each([
  ["README-1", "ai-sdk"],
  ["README-2", "langchain"],
])("runs the sample %s of the first release (%s)", async (sample, host) => {
  const [givens, code] = [`givens-${host}.txt`, `samples/${sample}.txt`].map((path) =>
    readFileSync(join(FIRST_RELEASE, path), "utf8"),
  );
  writeFileSync(join(project, `${sample}.ts`), `${givens}${code}console.log(loopGuard.stopped);`);
  await using model = await startStuckModel(() => {});
  expect(await succeed(project, process.execPath, [`${sample}.ts`], variablesFor(model))).toBe("true\n");
  expect(remindedAfter(model.requests)).toEqual([3, 5, 8]);
});

it("guards runs from CommonJS, under Jest with no configuration", async () => {
  // `ai` 7 is an ES module only, so this project has 6. It finds the other hosts in the folder above.
  const folder = join(project, "commonjs");
  cpSync(join(import.meta.dirname, "commonjs"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), "{}");
  cpSync(join(project, "node_modules/@unloop/ai-sdk"), join(folder, "node_modules/@unloop/ai-sdk"), {
    recursive: true,
  });
  borrow(join(ROOT, "packages/ai-sdk/node_modules/ai-v6"), folder, "ai");
  const jest = join(import.meta.dirname, "node_modules/jest/bin/jest.js");
  expect(await succeed(folder, process.execPath, [jest])).toMatch(/Tests: +\d+ passed/);
});

it("gives CommonJS its own build of the Mastra adapter", async () => {
  const script = 'console.log(require.resolve("@unloop/mastra"), typeof require("@unloop/mastra").loopGuardProcessor)';
  expect(await succeed(project, process.execPath, ["--input-type=commonjs", "-e", script])).toMatch(/\.cjs function/);
});
