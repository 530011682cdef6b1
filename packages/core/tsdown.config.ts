import { defineConfig, type UserConfig } from "tsdown";
import manifest from "./package.json" with { type: "json" };

const shared: UserConfig = {
  platform: "neutral",
  fixedExtension: false,
  dts: true,
  // Users' bundlers do less well, and the core has a size limit. The maps hold the source.
  minify: true,
  sourcemap: true,
};

const dependencies = Object.keys(manifest.dependencies);

export default defineConfig([
  {
    ...shared,
    entry: ["src/index.ts", "src/adapter.ts", "src/display.ts", "src/node.ts", "src/not-a-loop.ts"],
    // Only the `node` entry imports Node's own modules.
    deps: { neverBundle: [/^node:/] },
  },
  {
    ...shared,
    entry: ["src/index.ts", "src/adapter.ts", "src/display.ts"],
    format: "cjs",
    // CommonJS is otherwise built for Node, and a bundled dependency would bring in its `node:buffer`.
    inputOptions: { platform: "neutral" },
    // Some dependencies are ES modules only, which Jest cannot require.
    deps: { alwaysBundle: dependencies.flatMap((name) => [name, `${name}/**`]), onlyBundle: false },
  },
]);
