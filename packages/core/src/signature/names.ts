import QuickLRU from "quick-lru";
import { ARGUMENT_ROLES, HAND_OFF_TOOL, PLAN_TOOL, THINKING_TOOL } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

// What the name of a tool or an argument says. Names are read as lower-case words, so `queue_pop` and `queuePop` are
// one.

export interface ToolName {
  words: readonly string[];
  isPlan: boolean;
  isThinking: boolean;
  isHandOff: boolean;
}

export type ArgumentRole = keyof typeof ARGUMENT_ROLES;

export interface ArgumentName {
  words: readonly string[];
  roles: ReadonlySet<ArgumentRole>;
}

const MAX_NAME_CHARS = 200;
const MAX_NAMES = 500;

export const readToolName: (name: string) => ToolName = remembering((words) => {
  const spelledOut = words.join(" ");
  return {
    words,
    isPlan: PLAN_TOOL.test(spelledOut),
    isThinking: THINKING_TOOL.test(spelledOut),
    isHandOff: HAND_OFF_TOOL.test(spelledOut),
  };
});

export const readArgumentName: (name: string) => ArgumentName = remembering((words) => {
  const roles = Object.entries(ARGUMENT_ROLES).filter(([, pattern]) => pattern.test(words.join(" ")));
  return { words, roles: new Set(roles.map(([role]) => role as ArgumentRole)) };
});

/** A run uses the same few names at every step, so each is read once. */
function remembering<Meaning>(read: (words: string[]) => Meaning): (name: string) => Meaning {
  const known = new QuickLRU<string, Meaning>({ maxSize: MAX_NAMES });
  return (name) => {
    if (name.length > MAX_NAME_CHARS) return read(wordsOf(name.slice(0, MAX_NAME_CHARS)));
    let meaning = known.get(name);
    if (!meaning) {
      meaning = read(wordsOf(name));
      known.set(name, meaning);
    }
    return meaning;
  };
}
