import { gzipSync } from "node:zlib";
import { EdgeVM } from "@edge-runtime/vm";
import { build } from "esbuild";
import { expect, it } from "vitest";

// With a neutral platform, a `node:` import anywhere in the core or its dependencies fails the build.
const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "@unloop/core"; export * from "@unloop/core/adapter";',
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  minify: true,
  write: false,
  platform: "neutral",
  format: "iife",
  globalName: "unloop",
  charset: "utf8",
});
const [{ text: bundle }] = outputFiles;

it("keeps the core, with its dependencies, within 20 KB minified and gzipped", () => {
  const bytes = gzipSync(bundle, { level: 9 }).length;
  console.info(`The core is ${bytes} bytes.`);
  expect(bytes).toBeLessThanOrEqual(20_000);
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
