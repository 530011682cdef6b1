import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { EdgeVM } from "@edge-runtime/vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { ROOT } from "./checkout.ts";

/** With a neutral platform, a `node:` import anywhere in the core or its dependencies fails the build. */
async function bundle(entry, options) {
  const entryPoints = [join(ROOT, "packages/core/dist", entry)];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    platform: "neutral",
    mainFields: ["module", "main"],
    ...options,
  });
  return outputFiles[0].text;
}

// The goal is 50 KB, which the core misses. This ceiling keeps it from growing further unnoticed.
it("keeps the core, with its dependencies, within 66 KB minified and gzipped", async () => {
  const bytes = gzipSync(await bundle("index.js")).length;
  const withDriver = gzipSync(await bundle("adapter.js")).length;
  console.info(`The core is ${bytes} bytes, and ${withDriver} with the driver.`);
  expect(bytes).toBeLessThanOrEqual(66 * 1024);
});

it("reminds, restores a snapshot and stops in an edge runtime", async () => {
  const actions = new EdgeVM().evaluate(`${await bundle("index.js", { format: "iife", globalName: "unloop" })}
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

it("drives a run, and refuses a duplicate, in an edge runtime", async () => {
  const actions = await new EdgeVM().evaluate(`${await bundle("adapter.js", { format: "iife", globalName: "unloop" })}
    const options = { tools: { refund: { maxIdentical: 1 } }, stopAt: 3, thresholds: [2], onStuck: () => undefined };
    const run = unloop.defineAdapter().start(unloop.checkOptions(options));
    const call = { tool: "refund", input: { order: 1 } };
    (async () => {
      const checked = [];
      while (checked.length < 5 && (await run.next()).action === "send") {
        const { action, message = "refunded" } = run.check(call);
        checked.push(action);
        run.add({ type: "step", calls: [{ ...call, output: message, isError: action === "refuse" }] });
      }
      return [checked[0], checked[1], run.result().outcome].join();
    })();`);
  expect(actions).toBe("allow,refuse,stopped");
});
