import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { EdgeVM } from "@edge-runtime/vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { ROOT } from "./checkout.ts";

// With a neutral platform, a `node:` import anywhere in the core or its dependencies fails the build.
const { outputFiles } = await build({
  entryPoints: [join(ROOT, "packages/core/dist/index.js")],
  bundle: true,
  minify: true,
  write: false,
  platform: "neutral",
  format: "iife",
  globalName: "unloop",
});
const [{ text: bundle }] = outputFiles;

it("keeps the core, with its dependencies, within 20 KB minified and gzipped", () => {
  const bytes = gzipSync(bundle).length;
  console.info(`The core is ${bytes} bytes.`);
  expect(bytes).toBeLessThanOrEqual(20 * 1024);
});

it("reminds, restores a snapshot and stops in an edge runtime", () => {
  const actions = new EdgeVM().evaluate(`${bundle}
    let snapshot;
    const step = { type: "step", calls: [{ tool: "get", input: { id: 1 }, output: { error: "错误" } }] };
    Array.from({ length: 10 }, () => {
      const guard = unloop.createGuard({}, snapshot);
      const { action } = guard.observe(step);
      snapshot = guard.snapshot();
      return action[0];
    }).join("");`);
  expect(actions).toBe("ccrcrccrcs");
});
