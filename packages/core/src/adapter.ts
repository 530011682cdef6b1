// What an adapter needs. Applications need only the package's main entry.
export { limitsTool } from "./options/pattern-names.ts";
export { limitsCalls } from "./options/settings.ts";
export { checkOptions, type FileOptions, type HostOptions, parseSettings } from "./run/check-options.ts";
export { type Adapter, defineAdapter } from "./run/define-adapter.ts";
export type { Entry, Read, ResponseEntry, ResultEntry } from "./run/entry.ts";
export type { Mark, Note } from "./run/mark.ts";
export { appendNote } from "./run/note-text.ts";
export type { AdapterOptions, InterruptOptions } from "./run/options.ts";
export type { Writer } from "./run/place-notes.ts";
export type { Plan, Received } from "./run/plan.ts";
export { isProviderCompaction, promptWriter } from "./run/prompt-writer.ts";
export type { AskModel } from "./run/review.ts";
export type { Run } from "./run/run.ts";
export type { FinishOptions, NextOptions, RunSetup, Translation } from "./run/setup.ts";
export type { SavedRun, Stop } from "./run/state.ts";
export { type TranslationHooks, toEvents } from "./run/to-events.ts";
export { readSettings } from "./settings-file/read-settings.ts";
