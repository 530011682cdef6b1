// For a coding agent in which a person can answer a stop with "Not a loop", and keep that answer in a settings file.

export { addRules } from "./settings-file/add-rules.ts";
export { patternsOfLoop, ruleText, withRules } from "./settings-file/rules-of-loop.ts";
