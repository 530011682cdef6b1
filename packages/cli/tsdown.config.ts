import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/bin.ts"],
  platform: "node",
  fixedExtension: false,
  dts: false,
  // The adapters are dev dependencies, so their translations are bundled and installing the CLI brings no host.
  // Nothing from node_modules may come along with them.
  deps: { onlyBundle: [] },
});
