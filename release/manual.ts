import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.ts";

export const readInCheckout = (path) => readFileSync(join(ROOT, path), "utf8");

export const pages = globSync(["README.md", "CHANGELOG.md", "docs/*.md", "packages/*/README.md"], { cwd: ROOT }).map(
  (path) => ({ path, text: readInCheckout(path) }),
);

/** Each fenced block of each page, also where it stands in a list. */
export const blocks = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^( *)(```+|~~~+)(.*)\n([\s\S]*?)^ *\2$/gm)].map(([, indent, , language, code], index) => ({
    name: `${path.replaceAll("/", "-")}-${index + 1}`,
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
  })),
);
