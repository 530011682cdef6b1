export type {
  AgentEvent,
  Attempt,
  Budget,
  ConfigOptions,
  CustomSignal,
  Decision,
  Finding,
  GuardOptions,
  HistoryEntry,
  HistoryStore,
  Intervention,
  LoopGuardResult,
  Outcome,
  OwnWording,
  RunInfo,
  SignalName,
  StoredHistory,
  StuckReport,
  ToolOptions,
  Verdict,
} from "@unloop/core";
export { addVerdictToSpan, formatReport } from "@unloop/core";
export type { GuardedAgent } from "./agent.ts";
export { type LoopGuardHooks, type LoopGuardHooksOptions, loopGuardHooks } from "./hooks.ts";
export type { LoopGuardOptions, LoopGuardRun } from "./options.ts";
export { loopGuardMetadata } from "./ui-metadata.ts";
export { withLoopGuard } from "./with-loop-guard.ts";
