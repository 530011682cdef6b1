export type { Decision, HistoryStore, LoopGuardResult, StuckReport } from "@unloop/core";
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
