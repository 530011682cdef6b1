import { defineConfig } from "tsdown";

export default defineConfig([
  {
    name: "command",
    entry: { bin: "src/bin.ts", worker: "src/scan/worker.ts" },
    platform: "node",
    fixedExtension: false,
    dts: false,
    // The core and the adapters' translations are bundled, so that one tarball is enough and brings no host.
    deps: { onlyBundle: false },
  },
  {
    name: "page",
    entry: { page: "page/main.tsx" },
    tsconfig: "page/tsconfig.json",
    outDir: "dist/page",
    platform: "browser",
    format: "iife",
    minify: true,
    deps: { onlyBundle: false },
    banner: "/*! Includes Preact and its Signals (https://preactjs.com): © Jason Miller and the Preact Team, MIT. */",
    dts: false,
    copy: ["page/styles/*.css"],
  },
]);
