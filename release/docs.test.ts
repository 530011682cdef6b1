import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, succeed } from "./checkout.ts";

const pages = globSync(["README.md", "docs/*.md", "packages/*/README.md"], { cwd: ROOT }).map((path) => ({
  path,
  text: readFileSync(join(ROOT, path), "utf8"),
}));

it("type-checks each TypeScript sample", async () => {
  const folder = join(import.meta.dirname, ".samples");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const samples = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n([\s\S]*?)^```/gm)].map(([, code], index) => [
      `${path.replaceAll("/", "-")}-${index + 1}.ts`,
      code,
    ]),
  );
  expect(samples.length).toBeGreaterThan(10);
  for (const [name, code] of samples) writeFileSync(join(folder, name), `${code}\nexport {};\n`);
  // What any sample may take for granted. A sample's own declaration comes first.
  const givens = `declare const model: import("ai").LanguageModel & import("@langchain/core/language_models/base").LanguageModelLike;
    declare const tools: import("ai").ToolSet & import("@langchain/core/tools").StructuredTool[];
    declare const prompt: string;
    declare const messages: import("@langchain/core/messages").BaseMessage[];`;
  writeFileSync(join(folder, "givens.d.ts"), givens);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: "../../tsconfig.base.json" }));
  await succeed(folder, "tsc", []);
});

it("links only to files that exist", () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(path), target)))
      .map(([, target]) => `${path}: ${target}`),
  );
  expect(broken).toEqual([]);
});
