import type { Memory } from "../memory/memory.ts";
import { hashText } from "../signature/hash.ts";
import { readToolName } from "../signature/names.ts";
import { LOOKING_VERBS } from "../signature/vocabulary.ts";

/** A third party's server may have chosen a tool's name, and a reminder speaks with the user's voice. */
const IDENTIFIER = /^[a-z][\w-]{0,47}$/i;
/** Room for `mcp__github__list_pull_requests`, and too little for much of a sentence. */
const MAX_WORDS = 6;
/** A model may take a named tool as leave to use it, so one that sounds hard to undo is never named. */
const HARD_TO_UNDO =
  /\b(?:delete|remove|rm|drop|destroy|erase|wipe|purge|truncate|clear|reset|kill|terminate|shutdown|cancel|revoke|force|pay|charge|refund|transfer|buy|purchase|deploy|publish|push|merge)\b/;
/** More than the calls that are remembered, so that some are always left to name, and about 1 KB of a snapshot. */
const MAX_KEPT = 24;
const MAX_NAMED = 3;

/** Those of a run's tools that a reminder may name. Tools that only look come first, as trying one costs least. */
export function nameableTools(names: readonly unknown[]): string[] {
  const nameable = [...new Set(names)].filter(isNameable);
  const looks = (name: string): boolean => readToolName(name).words.some((word) => LOOKING_VERBS.has(word));
  return [...nameable.filter(looks), ...nameable.filter((name) => !looks(name))].slice(0, MAX_KEPT);
}

function isNameable(name: unknown): name is string {
  if (typeof name !== "string" || !IDENTIFIER.test(name)) return false;
  const { words } = readToolName(name);
  return words.length <= MAX_WORDS && !HARD_TO_UNDO.test(words.join(" "));
}

/** A few of `tools` that none of the latest calls has used. */
export function untriedTools({ tools = [], memory }: { tools?: string[] | undefined; memory: Memory }): string[] {
  const tried = new Set(memory.recentCalls.map(({ tool }) => tool));
  return tools.filter((name) => !tried.has(hashText(name))).slice(0, MAX_NAMED);
}
