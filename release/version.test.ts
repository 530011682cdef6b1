import { cpSync, globSync, mkdtempDisposableSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PUBLISHED, ROOT, succeed } from "./checkout.ts";

it("has one version in the packages and the plugins' manifests", () => {
  const manifests = [
    ...PUBLISHED.map((name) => `packages/${name}/package.json`),
    ...globSync("packages/*/{.,hooks}/.claude-plugin/plugin.json", { cwd: ROOT }),
  ];
  expect(manifests.length).toBeGreaterThan(PUBLISHED.length);
  const versionOf = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8")).version;
  // Claude Code updates a plugin only when this changes.
  expect(manifests.filter((path) => versionOf(path) !== versionOf(manifests[0]))).toEqual([]);
});

it("moves every published package to one new version for a changeset that names only one", async () => {
  using copy = mkdtempDisposableSync(join(tmpdir(), "unloop-version-"));
  const files = ["package.json", "*/package.json", "packages/*/package.json", "pnpm-workspace.yaml", ".changeset/*"];
  for (const file of globSync(files, { cwd: ROOT })) cpSync(join(ROOT, file), join(copy.path, file));
  symlinkSync(join(ROOT, "node_modules"), join(copy.path, "node_modules"));
  writeFileSync(join(copy.path, ".changeset/trial.md"), '---\n"@unloop/pi": patch\n---\n\nA trial.\n');
  const versionsIn = (root) =>
    new Set(
      PUBLISHED.map((name) => JSON.parse(readFileSync(join(root, "packages", name, "package.json"), "utf8")).version),
    );

  await succeed(copy.path, "changeset", ["version"]);
  expect(versionsIn(copy.path).size).toBe(1);
  expect(versionsIn(copy.path)).not.toEqual(versionsIn(ROOT));
});
