export { type DetectLoopOptions, type DetectLoopResult, detectLoop, shouldStop } from "./detect-loop.ts";
export type { AgentEvent, PendingCall, StepEvent, ToolCall, Usage } from "./events.ts";
export { createGuard, type Guard } from "./guard.ts";
export { parseOptions } from "./options/parse.ts";
export type {
  Budget,
  ConfigOptions,
  CustomSignal,
  GuardOptions,
  HistoryEntry,
  OwnWording,
  ToolOptions,
} from "./options/types.ts";
export type { Decision } from "./run/decision.ts";
export type { HistoryStore, StoredHistory } from "./run/history.ts";
export type { RunInfo } from "./run/options.ts";
export type { LoopGuardResult, Outcome } from "./run/outcome.ts";
export type { Snapshot } from "./snapshot/snapshot.ts";
export { addVerdictToSpan } from "./telemetry.ts";
export type {
  Attempt,
  CheckResult,
  Finding,
  GuardStatus,
  Intervention,
  LastStep,
  SignalName,
  StuckReport,
  Verdict,
} from "./verdict.ts";
export { formatReport } from "./wording/report.ts";
