export { type ModelServer, startModelServer } from "./model-server.ts";
export { PROVIDERS, type Provider } from "./providers/protocol.ts";
export { MODELS } from "./providers/route.ts";
export type { Reply } from "./reply.ts";
export type { ModelRequest, Script } from "./script.ts";
export {
  ANSWER,
  LAST_ANSWER,
  lookup,
  NO,
  RUNAWAY_TEXT,
  refund,
  replies,
  SELF_BLAME_TEXT,
  shell,
  times,
  YES,
} from "./scripts.ts";
export { runTool, TOOLS } from "./tools.ts";
export { asksForLastAnswer, remindedAfter, remindersIn, textOf, unansweredCalls } from "./wire.ts";
