export { addVerdictToSpan, type Decision, formatReport, type LoopGuardResult, type StuckReport } from "@unloop/core";
export type { LoopGuardOptions, LoopGuardRun } from "./options.ts";
export { loopGuardProcessor, loopGuardResultOf } from "./processor.ts";
