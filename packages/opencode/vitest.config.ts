import { defineConfig } from "vitest/config";

// Each file under test/ starts an opencode server, which is most of the work.
export default defineConfig({ test: { maxWorkers: 1, isolate: false, testTimeout: 180_000, hookTimeout: 180_000 } });
