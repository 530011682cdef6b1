export {
  addVerdictToSpan,
  type Budget,
  type CustomSignal,
  type Decision,
  formatReport,
  type LoopGuardResult,
  type Outcome,
  type OwnWording,
  type StuckReport,
} from "@unloop/core";
export type { LoopGuardOptions, LoopGuardRun } from "./options.ts";
export { loopGuardProcessor, loopGuardResultOf } from "./processor.ts";
