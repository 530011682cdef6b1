import { type Argument, textWithRole } from "./arguments.ts";
import { readToolName, type ToolName } from "./names.ts";
import { ACTING_VERBS, ADVANCING_VERBS, EDITING_VERBS, LOOKING_VERBS, WRITING_COMMAND } from "./vocabulary.ts";

/** What a call is for, as far as its name shows. */
export type Intent = "plan" | "think" | "advance" | "edit" | "act" | "look" | "unknown";

const COMMAND_HEAD_CHARS = 200;
/**
 * A program and up to two subcommands, after whatever only sets the scene. A path, a flag or a quoted text after the
 * program names no action.
 */
const COMMAND_HEAD = /^(?:(?:cd|sleep|source|export) [^&;\n]*(?:&&|;|\n)\s*)*(\S{1,60}(?: [a-z]{1,30}(?!\S)){0,2})/i;
const HTTP_POST = /\s(?:-X ?|--request )POST\b/;

/** The words that name what a call does: those of its tool, then of its action or the start of its command. */
export function verbsOf(tool: ToolName, args: Argument[]): readonly string[] {
  const command = (textWithRole(args, "action") ?? textWithRole(args, "command"))?.slice(0, COMMAND_HEAD_CHARS);
  if (!command) return tool.words;
  const head = readToolName(COMMAND_HEAD.exec(command)?.[1] ?? "");
  return tool.words.concat(head.words, HTTP_POST.test(command) ? ["post"] : []);
}

export function intentOf(tool: ToolName, verbs: readonly string[], args: Argument[]): Intent {
  if (tool.isPlan && args.some(isWholePlan)) return "plan";
  if (tool.isThinking) return "think";
  if (verbs.some((verb) => ADVANCING_VERBS.has(verb))) return "advance";
  if (WRITING_COMMAND.test(textWithRole(args, "command")?.slice(0, COMMAND_HEAD_CHARS) ?? "")) return "edit";
  // The first verb decides, so `get_comment` looks. But in `refund_status` the first word is a noun.
  // A command says more than the name of the tool that runs it.
  for (const verb of textWithRole(args, "command") ? verbs.slice(tool.words.length) : verbs) {
    if (EDITING_VERBS.has(verb)) return "edit";
    if (ACTING_VERBS.has(verb)) return verbs.at(-1) === "status" ? "look" : "act";
    if (LOOKING_VERBS.has(verb)) return "look";
  }
  return "unknown";
}

/** Tells a tool that rewrites the agent's plan from one that adds an item to a person's list. */
function isWholePlan({ name, value }: Argument): boolean {
  return Array.isArray(value) || (typeof value === "string" && name.roles.has("plan") && value.includes("\n"));
}
