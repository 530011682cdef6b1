import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { EdgeVM } from "@edge-runtime/vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { ROOT } from "./checkout.ts";

/** With a neutral platform, a `node:` import anywhere in the core or its dependencies fails the build. */
async function bundle(options) {
  const entryPoints = [join(ROOT, "packages/core/dist/index.js")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    platform: "neutral",
    ...options,
  });
  return outputFiles[0].text;
}

it("keeps the core, with its dependencies, within 20 KB minified and gzipped", async () => {
  const bytes = gzipSync(await bundle()).length;
  console.info(`The core is ${bytes} bytes.`);
  expect(bytes).toBeLessThanOrEqual(20 * 1024);
});

it("reminds, restores a snapshot and stops in an edge runtime", async () => {
  const actions = new EdgeVM().evaluate(`${await bundle({ format: "iife", globalName: "unloop" })}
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
