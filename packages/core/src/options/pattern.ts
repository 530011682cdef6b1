import { isMatch } from "matcher";

/** `bash(git push*)`: a tool's name, and a command in brackets. */
const WITH_COMMAND = /^([^(]+)\((.+)\)$/s;

export interface CallPattern {
  /** `commands` is called only if the pattern names a command and the tool's name fits. */
  matches(tool: string, commands: () => string[]): boolean;
  /** Whether some call of this tool could match. */
  namesTool(tool: string): boolean;
}

/** A bracket that is left open, or holds nothing, is a slip: such a pattern would never match. */
export function isWellFormedPattern(pattern: unknown): boolean {
  const typed = String(pattern);
  return !typed.includes("(") || Boolean(WITH_COMMAND.exec(typed)?.[2]?.trim());
}

/** Hosts spell one tool `bash` and `Bash`, so a name matches in any letter case. A command's case matters to a shell. */
export function callPattern(pattern: string): CallPattern {
  // A tool's own name may hold brackets too.
  const isWholeName = wildcard(pattern, false);
  const [, name, command] = WITH_COMMAND.exec(pattern) ?? [];
  if (name === undefined || command === undefined) return { matches: isWholeName, namesTool: isWholeName };

  const isName = wildcard(name.trim(), false);
  const isCommand = wildcard(command.trim().replace(/\s+/g, " "), true);
  return {
    matches: (tool, commands) => isWholeName(tool) || (isName(tool) && commands().some(isCommand)),
    namesTool: (tool) => isWholeName(tool) || isName(tool),
  };
}

/** `*` is the only wildcard, so what else the library would read as syntax is escaped. It never backtracks. */
function wildcard(pattern: string, caseSensitive: boolean): (text: string) => boolean {
  const escaped = pattern.replace(/\\|^!/g, "\\$&");
  return (text) => isMatch(String(text), escaped, { caseSensitive });
}
