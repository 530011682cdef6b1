import { defineConfig } from "vitest/config";

export default defineConfig({
  // Nearly every test starts a real Pi, which takes seconds on a busy machine.
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    globalSetup: "test/homes.ts",
    isolate: false,
    expect: { poll: { timeout: 60_000 } },
  },
});
