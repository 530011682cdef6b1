import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { lookup, remindedAfter, replies, times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { BUNDLE_FILE, bundlePlugin } from "../bundle.ts";
import { serveRepository } from "./git-server.ts";
import { openSession } from "./session.ts";
import { bash, jsonLines, stage } from "./stories.ts";

const ROOT = join(import.meta.dirname, "../../..");

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const looping = () => stage({ model: () => bash("echo 12 crates") });

async function expectLadder({ box, server }, ...flags: string[]) {
  const printing = ["-p", "Count the crates.", "--output-format", "stream-json", "--verbose"];
  const { stdout } = await box.run(...printing, "--max-turns", "14", "--allowedTools", "Bash", ...flags);
  expect(stdout).toContain("unloop stopped this run");
  // The script that says when the plugin is off was found, and had nothing to say.
  expect(jsonLines(stdout).filter(({ subtype }) => subtype === "hook_response")).toMatchObject([
    { exit_code: 0, output: "" },
  ]);
  expect(server.requests).toHaveLength(10);
  expect(remindedAfter(server.requests.splice(0))).toEqual([3, 5, 8]);
}

/** Copies what a clone would have of the marketplace and the plugin. */
function copyRepository(folder: string): void {
  const files = run(ROOT, "git", "ls-files", "-coz", "--exclude-standard", ".claude-plugin", "packages/claude-code");
  for (const file of files.split("\0").filter(Boolean)) cpSync(join(ROOT, file), join(folder, file));
}

async function installFrom(box, source: string) {
  expect(await box.run("plugin", "marketplace", "add", source)).toMatchObject({ code: 0, stderr: "" });
  expect(await box.run("plugin", "install", "unloop@unloop")).toMatchObject({ code: 0, stderr: "" });
  const copied = readdirSync(join(box.home, ".claude/plugins/cache"), { recursive: true }).join("\n");
  expect(copied).toContain("unloop.js");
  expect(copied).not.toMatch(/node_modules|package\.json/);
}

it("has a current bundle in the repository", async () => {
  const isCurrent = readFileSync(BUNDLE_FILE, "utf8") === (await bundlePlugin());
  expect(isCurrent, "hooks/unloop.js is out of date; run `npm run bundle`").toBe(true);
});

it("installs through a marketplace from a path", async () => {
  const staged = await looping();
  copyRepository(join(staged.box.home, "unloop"));
  staged.box.write("unloop/packages/claude-code/node_modules/a-dependency/index.js", "");
  await installFrom(staged.box, join(staged.box.home, "unloop"));
  await expectLadder(staged);
});

it("installs through a marketplace from a git URL, and can be updated and removed", async () => {
  const staged = await looping();
  const repository = join(staged.box.home, "unloop.git");
  copyRepository(repository);
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  run(repository, "git", ...author, "commit", "-m", "Add the plugin");
  const { box } = staged;
  await installFrom(box, await serveRepository(repository));
  await expectLadder(staged);

  const manifest = "unloop.git/packages/claude-code/hooks/.claude-plugin/plugin.json";
  box.write(manifest, { ...JSON.parse(box.read(manifest)), version: "99.0.0" });
  run(repository, "git", ...author, "commit", "-am", "Release the next version");
  expect(await box.run("plugin", "marketplace", "update", "unloop")).toMatchObject({ code: 0 });
  expect(await box.run("plugin", "update", "unloop@unloop")).toMatchObject({ code: 0 });
  expect((await box.run("plugin", "list")).stdout).toContain("99.0.0");
  expect(await box.run("plugin", "uninstall", "unloop@unloop")).toMatchObject({ code: 0 });
  expect((await box.run("plugin", "list")).stdout).not.toContain("unloop");
});

it("works from its tarball, as a plugin and as the SDK's hooks", async () => {
  const staged = await looping();
  const { cwd } = staged.box;
  // The packages are built already.
  for (const name of ["core", "claude-code"]) {
    run(join(ROOT, "packages", name), "pnpm", "pack", "--config.ignore-scripts=true", "--pack-destination", cwd);
  }
  const tarballs = readdirSync(cwd).map((name) => `./${name}`);
  staged.box.write("project/package.json", {});
  run(cwd, "npm", "install", "--ignore-scripts", "--prefer-offline", "--no-audit", ...tarballs);
  const folder = join(cwd, "node_modules/@unloop/claude-code");
  const { pluginPath, loopGuardHooks } = await import(pathToFileURL(join(folder, "dist/index.js")).href);
  await expectLadder(staged, "--plugin-dir", pluginPath);

  const { box, server } = await stage({ model: replies(times(14, () => lookup("crates"))) });
  await using session = openSession(box, server.url, { hooks: loopGuardHooks() });
  expect(JSON.stringify(await session.send("Count the crates."))).toContain("unloop stopped this run");
  expect(server.requests).toHaveLength(10);
  expect(remindedAfter(server.requests)).toEqual([3, 5, 8]);
});
