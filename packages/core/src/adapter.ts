// What adapters share. Applications need only the package's main entry.
export { type AdapterOptions, checkAdapterOptions } from "./adapter/options.ts";
export { appendReminder, guidanceMessage, isReminder, resumeMessage, splitReminder } from "./adapter/reminder-text.ts";
export { createRun, type GuardedRun } from "./adapter/run.ts";
export { plainText } from "./response/excerpt.ts";
export { describeFinding } from "./response/reminder.ts";
export { withDefaults } from "./settings.ts";
