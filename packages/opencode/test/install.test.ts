// The plugin as users get it, under `opencode run`.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ANSWER, remindedAfter, replies, shell, startModelServer, times } from "@unloop/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { BUNDLES } from "../bundle.ts";
import { createHome, OPENCODE, run, writeJson } from "./program.ts";

const PACKAGE = join(import.meta.dirname, "..");
const SCAN = join(PACKAGE, "../cli/src/bin.ts");

function scratch({ url }) {
  const home = createHome(url);
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const project = join(home, "project");
  mkdirSync(project);
  const opencode = (...args) => run(OPENCODE, args, home, project);
  return {
    home,
    project,
    opencode,
    ask: (...args) => opencode("run", "--standalone", "--auto", "--title", "Test", ...args),
  };
}

it.each(BUNDLES)("has an up-to-date bundle (if not, run `npm run bundle`): $file", async ({ file, build }) => {
  expect(readFileSync(file, "utf8") === (await build())).toBe(true);
});

it("installs from a git URL, reminds at 3, 5 and 8, stops at 10 with exit code 1, and the scan agrees", async () => {
  await using server = await startModelServer({ model: replies(times(14, () => shell("cat stock.txt"))) });
  const { home, project, opencode, ask } = scratch(server);
  const repository = join(home, "unloop");
  cpSync(join(PACKAGE, "../../package.json"), join(repository, "package.json"));
  for (const path of ["package.json", "plugin"]) {
    cpSync(join(PACKAGE, path), join(repository, "packages/opencode", path), { recursive: true });
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const args of [
    ["init", "-b", "main"],
    ["add", "."],
    [...author, "commit", "-m", "Add"],
  ]) {
    expect(await run("git", args, home, repository)).toMatchObject({ code: 0 });
  }
  const url = `git+${pathToFileURL(repository)}#main::path:packages/opencode`;
  expect(await opencode("plugin", "add", url)).toMatchObject({ code: 0 });
  const installed = globSync(".cache/**/node_modules/{*,@*/*}/package.json", { cwd: home });
  expect(installed).toEqual([expect.stringContaining(join("@unloop", "opencode"))]);

  const { code, stderr } = await ask("Count the crates.");
  expect(remindedAfter(server.requests)).toEqual([3, 5, 8]);
  expect([server.requests.length, code]).toEqual([10, 1]);
  expect(stderr).toMatch(/unloop stopped this run[\s\S]*Blocker: .*stock\.txt/);

  const scan = await run(process.execPath, [SCAN, "scan", "--json"], home, project);
  const { format, findings } = JSON.parse(scan.stdout);
  expect(format).toBe("opencode");
  expect(findings.map(({ action, step }) => `${action} ${step}`)).toEqual([
    "remind 3",
    "remind 5",
    "remind 8",
    "stop 10",
  ]);

  expect(await opencode("plugin", "remove", url)).toMatchObject({ code: 0 });
  expect(readFileSync(join(home, ".config/opencode/opencode.json"), "utf8")).not.toContain(url);
});

it("installs from a tarball, and leaves a healthy run's requests as they are", async () => {
  const steps = [...times(4, (aisle) => shell(`echo aisle ${aisle}`)), { text: ANSWER }];
  await using server = await startModelServer({ model: replies([...steps, ...steps]) });
  const { home, project, opencode, ask } = scratch(server);
  expect(await ask("Count the aisles.")).toMatchObject({ code: 0 });

  execFileSync("pnpm", ["pack", "--out", join(home, "unloop.tgz")], { cwd: PACKAGE });
  writeJson(join(project, "opencode.json"), { plugins: [`@unloop/opencode@file:${join(home, "unloop.tgz")}`] });
  // A bad setting in the user's file shows that the plugin was loaded.
  writeFileSync(join(home, ".config/opencode/unloop.json"), '{ "stopAt": "soon" }');
  const sessionID = "ses_healthy";
  const { code, stdout, stderr } = await ask("--print-logs", "--session", sessionID, "Count the aisles.");
  expect([code, stdout.trim()]).toEqual([0, ANSWER]);

  const sent = server.requests.map(({ raw }) => raw.replace(/"signature":"[^"]*"|toolu_\w+/g, ""));
  expect(sent).toHaveLength(10);
  expect(sent.slice(5)).toEqual(sent.slice(0, 5));
  expect(stderr).toMatch(/stopAt .*soon/);

  // The outcome outlives the process.
  const body = JSON.stringify({ input: { sessionID } });
  const answer = await opencode("api", "--standalone", "post", "/api/rpc/unloop/outcome", "--data", body);
  expect(JSON.parse(answer.stdout).output).toMatchObject({ outcome: "clear" });
});
