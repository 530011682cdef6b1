import type { PendingCall, ToolCall } from "../events.ts";
import { withParsedArguments } from "../options/json-arguments.ts";
import { type Argument, allArguments, meaningfulArguments } from "../signature/arguments.ts";
import { readResult } from "../signature/call.ts";
import { readToolName } from "../signature/names.ts";
import { excerpt, excerptOfValue } from "./excerpt.ts";
import { keyLines } from "./key-lines.ts";
import { MASK } from "./mask.ts";
import { isSecretField } from "./secret-names.ts";

const TOOL_CHARS = 64;
const INPUT_CHARS = 140;
const MAX_ARGUMENTS = 20;

export function toolExcerpt(tool: string): string {
  return excerpt(tool, TOOL_CHARS);
}

/** A lone argument as it is; several by name, shortest first, so that a path is not crowded out by a file's text. */
export function argumentsExcerpt(args: Argument[]): string {
  const first = args.slice(0, MAX_ARGUMENTS);
  const record = Object.fromEntries(first.map(({ key, value }) => [key, value]));
  const parts = first.map(({ key, value, text }) => {
    const shown = typeof value === "string" ? text : value;
    const isSecret = isSecretField(key, value, record);
    const part = isSecret ? MASK : excerptOfValue(shown, INPUT_CHARS);
    return args.length === 1 && !isSecret ? part : `${key}=${part}`;
  });
  return excerpt(parts.sort((one, other) => one.length - other.length).join(" "), INPUT_CHARS);
}

export function actionOf(tool: string, input: string): string {
  return `${input} `.startsWith(`${tool} `) ? input : `${tool} ${input}`.trim();
}

/** A call in one short line, such as `bash npm test`, with secrets masked. */
export function describeCall(call: PendingCall): string {
  const { tool, input } = withParsedArguments(call);
  return actionOf(toolExcerpt(tool), argumentsExcerpt(meaningfulArguments(readToolName(tool), allArguments(input))));
}

/** The telling part of a failed call's result, with secrets masked, or `undefined` if the call did not fail. */
export function describeFailure(call: ToolCall): string | undefined {
  if (call.output === undefined) return undefined;
  const { body, failed } = readResult(call);
  return failed ? keyLines(body, true) : undefined;
}
