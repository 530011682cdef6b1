// For programs that show steps and findings to a person, such as the scan and a coding agent's status line.

export { patternsOfCall } from "./memory/version-1/patterns.ts";
export { describeCall, describeFailure } from "./wording/call-excerpts.ts";
export { excerpt, excerptOfValue, plainText } from "./wording/excerpt.ts";
export { describeFinding, describeReason } from "./wording/reminder.ts";
export { isSecretField } from "./wording/secret-names.ts";
