// A shell command acts on what is on disk, so after a change there, `git push` is another action. A refund never is.
// Only a change that can be seen counts: a call that is not known here leaves a limit as it was.
import type { PendingCall, ToolCall } from "../events.ts";
import { commandsOf } from "../options/commands.ts";
import { isRecord } from "../options/readers.ts";
import { allArguments } from "../signature/arguments.ts";
import { editOf } from "../signature/edit.ts";
import { openEnvelope } from "../signature/envelope.ts";
import { readToolName } from "../signature/names.ts";
import { effectOf } from "./success.ts";

const SHELL_TOOL = /\b(?:bash|z?sh|shell|powershell|pwsh|terminal|cmd|command|exec)\b/;

/** It takes a command line, or is named like a shell and takes any command. `{ command: "refund" }` alone is not one. */
export function isShellCall({ tool, input }: PendingCall): boolean {
  const line = isRecord(input) ? (input.command ?? input.cmd) : undefined;
  if (typeof line === "string" && line.trim().includes(" ")) return true;
  return SHELL_TOOL.test(nameOf(tool)) && commandsOf(input).length > 0;
}

const GIT_CHANGES = "commit|merge|rebase|cherry.pick|revert|reset|am|apply|pull|checkout|switch|restore|mv|rm";

const CHANGING_COMMAND = new RegExp(
  [
    /^(?:mv|cp|rm|ln|touch|chmod|patch|tar -?x\w*|unzip|apply_patch) /.source,
    /^(?:sed|perl) (?:\S+ ){0,3}?-[a-z]{0,3}i/.source,
    /^(?:echo|printf|cat|jq)\b.*?(?<![2&>=-])>>? ?(?![&>]|\/dev\/)\S/.source,
    `^(?:git|jj|hg|svn) (?:-[Cc] \\S+ )*(?:(?:${GIT_CHANGES})(?!\\S)|tag (?:-[afs]|\\w)|stash(?: pop| apply|$)|remote (?:add|set-url))`,
    // A build tool's task, such as `npm version patch`, `cargo fmt` or `npm run lint:fix`.
    /^(?!(?:grep|rg|man|which|echo|cat|ls|find|git) )\S+ (?:run )?(?:\w+:)?(?:install|add|bump|fix|fmt|format|generate|version [a-z\d]+)(?![\w-])/
      .source,
    /^(?!(?:grep|rg|echo) ).* --(?:write|fix|in-place)(?!\S)/.source,
  ].join("|"),
);
const ONLY_PRETENDS = / --(?:dry-run|check|help)\b/;
/** The start of a command shows what it does. */
const COMMAND_HEAD_CHARS = 2000;
/** Tools that change files, where the arguments have none of the shapes of an edit. */
const CHANGING_TOOL = new RegExp(
  `\\b(?:(?:write|edit|create|delete|remove|move|rename) file|notebook edit|apply (?:patch|diff)|git (?:${GIT_CHANGES}))\\b`,
);

/** Whether the call, if it succeeds, changes what a shell command would act on. */
export function asksForChange(call: PendingCall): boolean {
  if (CHANGING_TOOL.test(nameOf(call.tool))) return true;
  if (!isShellCall(call)) return editOf(allArguments(call.input)) !== undefined;
  const commands = commandsOf(call.input).map((command) => command.slice(0, COMMAND_HEAD_CHARS));
  // Some shells keep their folder between calls, and the next command then acts on another project.
  const movesShell = commands.length > 0 && commands.every((command) => command.startsWith("cd "));
  return movesShell || commands.some((command) => CHANGING_COMMAND.test(command) && !ONLY_PRETENDS.test(command));
}

const NOTHING_CHANGED = /\bnothing (?:added )?to commit|\balready (?:up.to.date|on ')|\bno (?:local )?changes\b/i;

export function madeChange(call: ToolCall): boolean {
  if (call.output === undefined || call.refused || !asksForChange(call) || effectOf(call) === "failed") return false;
  return !NOTHING_CHANGED.test(openEnvelope(call.output).text);
}

function nameOf(tool: string): string {
  return readToolName(tool).words.join(" ");
}
