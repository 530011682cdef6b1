import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/adapter.ts"],
  platform: "neutral",
  fixedExtension: false,
  dts: true,
});
