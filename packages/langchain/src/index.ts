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
export { AgentStuckError } from "./agent-stuck-error.ts";
export { LoopGuardCallbackHandler } from "./handler/callback-handler.ts";
export type { StuckInterrupt } from "./middleware/handover.ts";
export { loopGuardMiddleware } from "./middleware/middleware.ts";
export type {
  LangChainRunInfo,
  LoopGuardHandlerOptions,
  LoopGuardMiddlewareOptions,
  LoopGuardOptions,
} from "./options.ts";
