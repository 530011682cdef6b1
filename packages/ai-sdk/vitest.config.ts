import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    // Lets the load test ask for a garbage collection.
    execArgv: ["--expose-gc"],
    projects: [
      { extends: true, test: { name: "ai 7", provide: { major: 7 } } },
      {
        extends: true,
        test: { name: "ai 6", provide: { major: 6 } },
        resolve: { alias: { ai: "ai-v6", "@ai-sdk/openai-compatible": "openai-compatible-v6" } },
      },
    ],
  },
});
