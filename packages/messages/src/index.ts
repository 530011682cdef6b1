export { formatReport, type LoopGuardResult, type StuckReport } from "@unloop/core";
export { guardMessages, type MessageGuard, type Next, type NextOptions } from "./guard-messages.ts";
export type { GuardMessagesOptions } from "./options.ts";
