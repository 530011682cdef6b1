// What adapters share. Applications need only the package's main entry.
export { checkAdapterOptions, type FileOptions, parseAdapterOptions } from "./conversation/check-options.ts";
export { Conversation } from "./conversation/conversation.ts";
export { withDeadline } from "./conversation/deadline.ts";
export type { AskModel } from "./conversation/judge.ts";
export { eventsOfMark, type Mark, type Note } from "./conversation/mark.ts";
export {
  isProviderCompaction,
  modelMessageWithoutReasoning,
  modelOutputWithText,
} from "./conversation/model-prompt.ts";
export type { AdapterOptions } from "./conversation/options.ts";
export { pairCalls, StepCalls } from "./conversation/pairing.ts";
export { type MessageFormat, placeNotes } from "./conversation/place-notes.ts";
export {
  appendReminder,
  guidanceMessage,
  isReminder,
  resumeMessage,
  splitReminder,
} from "./conversation/reminder-text.ts";
export { replayWindow } from "./conversation/replay-window.ts";
export { createRun, type GuardedRun } from "./conversation/run.ts";
export type { ConversationSetup, NextRequest } from "./conversation/setup.ts";
export type { SavedConversation, Stop } from "./conversation/state.ts";
export { limitsTool, unsupportedOptions } from "./conversation/unsupported.ts";
export { patternsOfCall } from "./memory/version-1/patterns.ts";
export { limitsCalls, withDefaults } from "./options/settings.ts";
export { readSettings } from "./settings-file/read-settings.ts";
