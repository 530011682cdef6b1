import { fileURLToPath } from "node:url";

export type { Decision, Finding, Intervention, LoopGuardResult, StuckReport } from "@unloop/core";
export { type LoopGuardHooks, type LoopGuardOptions, type LoopGuardRun, loopGuardHooks } from "./sdk/hooks.ts";

/** The plugin's folder, for `--plugin-dir` or the Agent SDK's `plugins: [{ type: "local", path }]`. */
export const pluginPath: string = fileURLToPath(new URL("..", import.meta.url));
