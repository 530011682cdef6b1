// For a git install, npm would fetch all the devDependencies of a package that has a `build` or `prepack` script.
// So this package has neither, and no dependencies: plugin/ is committed, and holds all of its code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleOf } from "../../release/bundle-plugin.ts";

export const BUNDLES = ["server", "tui"].map((name) => ({
  file: join(import.meta.dirname, `plugin/${name}.js`),
  build: () => bundleOf({ folder: import.meta.dirname, entry: `src/${name}.ts`, platform: "node" }),
}));

if (import.meta.main) for (const { file, build } of BUNDLES) writeFileSync(file, await build());
