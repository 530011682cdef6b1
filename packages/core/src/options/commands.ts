import type { PendingCall } from "../events.ts";
import { allArguments, meaningfulArguments } from "../signature/arguments.ts";
import { readToolName } from "../signature/names.ts";
import { isRecord } from "./readers.ts";
import { simpleCommands } from "./shell-words.ts";

/** The arguments in which hosts' tools take what they run. */
const COMMAND_ARGUMENTS = ["command", "cmd", "commands", "script", "code", "keystrokes"];

/** More than a model can write in one response. A longer command is not read. */
export const MAX_COMMAND_CHARS = 500_000;

function givenCommands(input: unknown): unknown[] {
  return isRecord(input) ? COMMAND_ARGUMENTS.map((name) => input[name]) : [input];
}

export function isCommandTooLong(input: unknown): boolean {
  const texts = givenCommands(input)
    .flat()
    .filter((part) => typeof part === "string");
  return texts.reduce((chars, text) => chars + text.length, 0) > MAX_COMMAND_CHARS;
}

/**
 * Every form of a call's command that a pattern may name: the whole line, and each simple command in it.
 * `cd app && CI=1 git push` gives itself, `cd app`, `CI=1 git push` and `git push`.
 */
export function commandsOf(input: unknown): string[] {
  if (isCommandTooLong(input)) return [];
  return givenCommands(input).flatMap((command) => {
    if (typeof command === "string") return commandsInScript(command, 0);
    if (!Array.isArray(command)) return [];
    // A list is either the words of one command, or several commands.
    const items = command.filter((item) => typeof item === "string");
    const areWords = !/\s/.test(items[0] ?? "") && !(isRecord(input) && command === input.commands);
    return areWords ? formsOf(items, 0) : items.flatMap((item) => commandsInScript(item, 0));
  });
}

/** How a pattern names a call by the arguments that tell it from others: `{limit: 5, path: a.ts}`. */
export function argumentsPattern({ tool, input }: PendingCall): string {
  const args = meaningfulArguments(readToolName(tool), allArguments(input));
  return `{${args.map(({ key, text }) => `${key}: ${text.trim()}`).join(", ")}}`.replace(/\s+/g, " ");
}

/** How many shells inside shells are opened, and at how many words a command may start. They keep the cost linear. */
const MAX_DEPTH = 3;
const MAX_STARTS = 12;

function commandsInScript(script: string, depth: number): string[] {
  if (depth > MAX_DEPTH) return [];
  return [script.trim().replace(/\s+/g, " "), ...simpleCommands(script).flatMap((words) => formsOf(words, depth))];
}

/** Words that stand before a command and cannot be it: the shell's keywords, variables, and amounts such as `1.5m`. */
const LEAD_IN = /^(?:[!{]|if|then|elif|else|while|until|do|\w+=.*|\d[\d.]*[smhd]?)$/s;
/** A flag or a redirection. Whether the next word is its value differs by program, so both readings are tried. */
const MAY_TAKE_VALUE = /^(?:-|\d?[<>]|\/[a-z]$)/i;
/** Programs that run the rest of their line, or a script that is given in it. */
const WRAPPER =
  /^(?:sudo|doas|env|exec|command|builtin|eval|time|g?timeout|nohup|(?:io)?nice|setsid|stdbuf|unbuffer|caffeinate|xargs|watch|retry|strace|xvfb-run|npx|bunx|uvx|cross-env|dotenv|busybox|(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|wsl|(?:bundle|npm|pnpm|yarn|mise) (?:exec|dlx)|(?:uv|poetry|pipenv|conda) run)$/;
/** The same, after one word that says where or as whom. */
const WRAPPER_WITH_PLACE = /^(?:ssh|su|runuser|flock|chroot|taskset|(?:docker|podman|kubectl|direnv) exec)$/;
/** What follows these is text, even where they could be a flag's value. */
const PRINTS = /^(?:echo|printf|grep|man)$/;

function formsOf(words: string[], depth: number): string[] {
  const forms = [[words.join(" ")]];
  let placesToSkip = 0;
  for (let at = 0; at < words.length && forms.length <= MAX_STARTS; at++) {
    const word = words[at] as string;
    if (LEAD_IN.test(word) || MAY_TAKE_VALUE.test(word)) continue;
    const isScript = at > 0 && /[\s;&|]/.test(word);
    const program = word.slice(word.lastIndexOf("/") + 1).replace(/\.exe$/, "");
    const rest = words.slice(at + 1);
    forms.push(
      isScript
        ? commandsInScript(word, depth + 1)
        : [...new Set([word, program])].map((first) => [first, ...rest].join(" ")),
    );

    const wrapper = [program, `${program} ${rest[0]}`].find(
      (name) => WRAPPER.test(name) || WRAPPER_WITH_PLACE.test(name),
    );
    if (wrapper) {
      if (wrapper !== program) at++;
      placesToSkip = WRAPPER_WITH_PLACE.test(wrapper) ? 1 : 0;
    } else if (PRINTS.test(program)) break;
    else if (!MAY_TAKE_VALUE.test(words[at - 1] ?? "") && placesToSkip-- === 0) break;
  }
  return [...new Set(forms.flat())];
}
