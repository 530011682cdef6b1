// Claude Code and opencode build nothing for a plugin, so the repository holds each one's code as one file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";

interface Plugin {
  folder: string;
  entry: string;
  platform: "neutral" | "node";
  /** Lines to put before the code. */
  preamble?: string[];
}

export async function bundleOf({ folder, entry, platform, preamble = [] }: Plugin): Promise<string> {
  const { bundles } = await build({
    config: false,
    cwd: folder,
    entry,
    platform,
    target: "es2023",
    dts: false,
    write: false,
    clean: false,
    logLevel: "warn",
    deps: { alwaysBundle: () => true, onlyBundle: false },
    // Not minified, so that people can read what they install. Paths are left out, since they differ by machine.
    inputOptions: { experimental: { attachDebugInfo: "none" } },
    outputOptions: { comments: false },
  });
  const chunk = bundles[0]?.chunks.find((output) => output.type === "chunk");
  if (!chunk) throw new Error("the bundler gave no code");
  const included = chunk.moduleIds.filter((id) => chunk.modules[id]?.renderedLength);
  return [
    `// Generated from ${entry} by \`npm run bundle\`. Do not edit.`,
    ...preamble,
    chunk.code,
    ...licencesOf(included),
  ].join("\n");
}

function licencesOf(modules: string[]): string[] {
  const packages = modules.flatMap((id) => id.match(/^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/) ?? []);
  const notices = [...new Set(packages)].map((folder) => {
    const { name, author, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file && !license) throw new Error(`${name} names no licence`);
    const terms = file
      ? readFileSync(join(folder, file), "utf8").trim()
      : `By ${author.name ?? author}, under the licence ${license}: https://spdx.org/licenses/${license}.html`;
    return `/* This file includes ${name}.\n\n${terms}\n*/\n`;
  });
  return notices.sort();
}
