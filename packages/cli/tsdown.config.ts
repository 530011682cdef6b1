import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/bin.ts"],
  platform: "node",
  fixedExtension: false,
  dts: false,
  // The core and the adapters' translations are bundled, so that one tarball is enough and brings no host.
  deps: { onlyBundle: ["escape-string-regexp"] },
});
