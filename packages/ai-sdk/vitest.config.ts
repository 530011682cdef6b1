import { configDefaults, defineConfig } from "vitest/config";

const CLIENTS = ["amazon-bedrock", "anthropic", "google", "mistral", "openai", "openai-compatible"];
const clientsOfV6 = Object.fromEntries(CLIENTS.map((name) => [`@ai-sdk/${name}`, `${name}-v6`]));

const LOWEST = "src/lowest.test.ts";
/** What `ai` 6 lacks, and what is the same on both majors. */
const ONLY_ON_7 = "src/{workflow,code-mode,held-verdicts,load,events,prompt,judge,wrapped-call}.test.ts";
const newest = { exclude: [...configDefaults.exclude, LOWEST] };
const lowest = { include: [LOWEST] };

function project(version: string, files: object, alias: Record<string, string>) {
  return {
    extends: true as const,
    test: { name: `ai ${version}`, provide: { version }, ...files },
    resolve: { alias },
  };
}

export default defineConfig({
  test: {
    // Each worker loads the SDK and six clients anew.
    maxWorkers: 1,
    testTimeout: 120_000,
    // Loading the SDK and six clients takes longer than most files' tests.
    isolate: false,
    // Lets the load test ask for a garbage collection.
    execArgv: ["--expose-gc"],
    projects: [
      project("7", newest, {}),
      project("6", { exclude: [...newest.exclude, ONLY_ON_7] }, { ai: "ai-v6", ...clientsOfV6 }),
      project("7.0.0", lowest, { ai: "ai-v7-lowest" }),
      project("6.0.0", lowest, { ai: "ai-v6-lowest", ...clientsOfV6 }),
    ],
  },
});
