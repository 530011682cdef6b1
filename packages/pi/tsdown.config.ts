import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { index: "src/unloop.ts", events: "src/events.ts" },
  platform: "node",
  fixedExtension: false,
  dts: true,
});
