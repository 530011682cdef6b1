import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/read.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  fixedExtension: false,
  dts: true,
});
