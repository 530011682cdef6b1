import { isEntry } from "./entry.ts";

/** The coding agents' tools that run a command or start a subagent. */
const CAPTIONED_TOOL = /^(?:bash|shell|powershell|run_shell_command|task|agent|subagent)$/i;

/** Such a tool's `description` is a caption for the screen, which the model rewords freely. */
export function withoutCaption(tool: unknown, input: unknown): unknown {
  if (typeof tool !== "string" || !CAPTIONED_TOOL.test(tool) || !isEntry(input)) return input;
  const { description, ...rest } = input;
  return rest;
}
