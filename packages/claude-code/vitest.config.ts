import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  // The quick tests start no Claude Code, so they need no plugin.
  test: {
    maxWorkers: 2,
    isolate: false,
    testTimeout: 120_000,
    globalSetup: mode === "quick" ? [] : "test/build-plugin.ts",
  },
}));
