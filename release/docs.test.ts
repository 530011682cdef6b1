import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "github-slugger";
import { expect, it } from "vitest";
import { PUBLISHED, ROOT } from "./checkout.ts";
import { pages, readInCheckout } from "./manual.ts";

it("links only to files that exist", () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(path), target)))
      .map(([, target]) => `${path}: ${target}`),
  );
  expect(broken).toEqual([]);
});

it("links only to headings that exist", () => {
  const anchorsOf = (path) => [...readInCheckout(path).matchAll(/^#+ (.+)/gm)].map(([, title]) => slug(title));
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)]
      .filter(([, page, anchor]) => !anchorsOf(page ? join(dirname(path), page) : path).includes(anchor))
      .map(([, page, anchor]) => `${path}: ${page}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

it("names tarballs in full, since PowerShell expands neither braces nor stars", () => {
  const packed = PUBLISHED.map((folder) => {
    const { name, version } = JSON.parse(readInCheckout(`packages/${folder}/package.json`));
    return `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  });
  const named = pages.flatMap(({ path, text }) =>
    (text.match(/(?<=tarballs\/)\S+\.tgz/g) ?? []).map((tarball) => ({ path, tarball })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter(({ tarball }) => !packed.includes(tarball))).toEqual([]);
});

it("names only scripts that exist", () => {
  const { scripts } = JSON.parse(readInCheckout("package.json"));
  const named = pages.flatMap(({ text }) => text.match(/(?<=npm run |`(?=bench:))[\w:-]+/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});

it("repeats in the README the figures that the measurements give", () => {
  const [, row] = readInCheckout("docs/measurements.md").match(/^\| \*\*unloop, default\*\*(.*)/m);
  const [noticed, stopped, reminded] = row.match(/\d+/g);
  const readme = readInCheckout("README.md").replace(/\s+/g, " ");
  expect(readme).toContain(`notices ${noticed} of 183 loops and stops ${stopped} of the 83`);
  expect(readme).toContain(`reminds in ${reminded} of 160`);
});

const hostsPage = readInCheckout("docs/hosts.md");

it("has a test that holds each column of the table of hosts to that host's scenarios", () => {
  const columns = hostsPage.match(/^\| Feature .*/m)[0].match(/(?<=\[)[^\]]+/g);
  const checked = globSync("packages/*/{src,test}/**/*.test.ts", { cwd: ROOT }).flatMap(
    (path) => readInCheckout(path).match(/(?<=^checkHostTable\(")[^"]+/gm) ?? [],
  );
  expect(checked.sort()).toEqual(columns.sort());
});

it("gives a reason for each gap in the table of hosts", () => {
  const rows = hostsPage.match(/^\| Feature .*\n.*\n((?:\|.*\n)+)/m)[1];
  const cells = rows.split("\n").flatMap((row) => row.split("|").slice(2, -1));
  const gaps = cells.map((cell) => cell.trim()).filter((cell) => cell !== "✓");
  expect(new Set(gaps)).toEqual(new Set(hostsPage.match(/^\d+(?=\. )/gm)));
});
