import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    execArgv: ["--expose-gc"],
    env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" },
    // LangChain prints each error that a callback throws.
    onConsoleLog: (log) => !log.includes("AgentStuckError"),
  },
});
