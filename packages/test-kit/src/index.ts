export { type ModelRequest, type ModelServer, type Script, startModelServer } from "./model-server.ts";
export { PROVIDERS, type Provider } from "./providers/protocol.ts";
export { MODELS } from "./providers/route.ts";
export type { Reply } from "./reply.ts";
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
