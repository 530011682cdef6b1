// The files in api/ are what programs may rely on. After a deliberate addition, `npm run api` rewrites them.
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { PUBLISHED, ROOT, succeed } from "./checkout.ts";

const withoutHashes = (text) => text.replace(/-[\da-f]{8}(?=\.(?:js|d\.ts))/g, "");

it.each(PUBLISHED.filter((name) => name !== "cli" && name !== "opencode"))("lists the types of %s", async (name) => {
  const files = globSync(join(ROOT, "packages", name, "dist/*.d.ts")).sort();
  expect(files).not.toEqual([]);
  const parts = files.map((file) => {
    const declarations = readFileSync(file, "utf8").replace(/^\s*(?:\/\*\*[\s\S]*?\*\/|\/\/.*)\n?/gm, "");
    return `// ${basename(file)}\n${declarations.trim()}\n`;
  });
  await expect(withoutHashes(parts.join("\n"))).toMatchFileSnapshot(`api/${name}.txt`);
});

it("lists the command line", async () => {
  const help = await succeed(ROOT, process.execPath, ["packages/cli/dist/bin.js", "--help"]);
  await expect(help).toMatchFileSnapshot("api/cli.txt");
});
