import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/events.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  fixedExtension: false,
  dts: true,
  // It is an ES module only, which Jest cannot require.
  deps: { alwaysBundle: ["p-timeout"], onlyBundle: false },
});
