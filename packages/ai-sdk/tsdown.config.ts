import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/events.ts"],
  platform: "neutral",
  fixedExtension: false,
  dts: true,
});
