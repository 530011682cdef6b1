import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSettings } from "@unloop/core/adapter";
import { slug } from "github-slugger";
import { expect, it } from "vitest";
import { PUBLISHED, ROOT } from "./checkout.ts";
import { typeCheck } from "./type-check.ts";

const pages = globSync(["README.md", "docs/*.md", "packages/*/README.md"], { cwd: ROOT }).map((path) => ({
  path,
  text: readFileSync(join(ROOT, path), "utf8"),
}));

it("type-checks each TypeScript sample", async () => {
  const samples = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n([\s\S]*?)^```/gm)].map(([, code], index) => [
      `${path.replaceAll("/", "-")}-${index + 1}.ts`,
      code,
    ]),
  );
  expect(samples.length).toBeGreaterThan(10);
  await typeCheck("docs", samples);
});

it("links only to files that exist", () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(path), target)))
      .map(([, target]) => `${path}: ${target}`),
  );
  expect(broken).toEqual([]);
});

it("gives only valid settings in the recipes and the migration guide", () => {
  const samples = pages
    .filter(({ path }) => /recipes|migrating/.test(path))
    .flatMap(({ text }) => [...text.matchAll(/^```json\n([\s\S]*?)^```/gm)].map(([, json]) => JSON.parse(json)));
  expect(samples.length).toBeGreaterThan(1);
  expect(samples.flatMap((sample) => parseSettings(sample, "a sample", { own: { notify: "text" } }).problems)).toEqual(
    [],
  );
});

it("names tarballs in full, since PowerShell expands neither braces nor stars", () => {
  const packed = PUBLISHED.map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(ROOT, "packages", folder, "package.json"), "utf8"));
    return `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  });
  const named = pages.flatMap(({ text }) => text.match(/(?<=tarballs\/)\S+\.tgz/g) ?? []);
  expect(named).not.toEqual([]);
  expect(packed).toEqual(expect.arrayContaining(named));
});

it("links only to headings that exist", () => {
  const anchorsOf = (file) => [...readFileSync(file, "utf8").matchAll(/^#+ (.+)/gm)].map(([, title]) => slug(title));
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)]
      .filter(([, page, anchor]) => !anchorsOf(join(ROOT, page ? join(dirname(path), page) : path)).includes(anchor))
      .map(([, page, anchor]) => `${path}: ${page}#${anchor}`),
  );
  expect(broken).toEqual([]);
});
