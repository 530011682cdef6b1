import { isMatch } from "matcher";

/** `bash(git push*)`: a tool's name, and a command in brackets. */
const WITH_COMMAND = /^([^(]+)\((.+)\)$/s;
/** `read({path: a.ts})` names arguments. In a shell, a space would follow the brace. */
const ARGUMENTS = /^\{\S/;

export interface CallPattern {
  /** `commands` and `args` are called only if the pattern names them and the tool's name fits. */
  matches(tool: string, commands: () => string[], args?: () => string[]): boolean;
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
  const namesArguments = ARGUMENTS.test(command.trim());
  return {
    matches: (tool, commands, args = commands) =>
      isWholeName(tool) || (isName(tool) && (namesArguments ? args() : commands()).some(isCommand)),
    namesTool: (tool) => isWholeName(tool) || isName(tool),
  };
}

/** `*` is the only wildcard, so what else the library would read as syntax is escaped. It never backtracks. */
function wildcard(pattern: string, caseSensitive: boolean): (text: string) => boolean {
  const escaped = pattern.replace(/\\|^!/g, "\\$&");
  return (text) => isMatch(String(text), escaped, { caseSensitive });
}
