import type { PendingCall, ToolCall } from "../events.ts";
import { withParsedArguments } from "../options/json-arguments.ts";
import { type Argument, allArguments, meaningfulArguments } from "../signature/arguments.ts";
import { readResult } from "../signature/call.ts";
import { edgesOf } from "../signature/edges.ts";
import { readToolName } from "../signature/names.ts";
import { excerpt, excerptOfValue } from "./excerpt.ts";
import { MASK } from "./mask.ts";
import { isSecretField } from "./secret-names.ts";
import { maskSecrets } from "./secrets.ts";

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

const THROWN = /\w(?:Error|Exception)(?: \[\w+\])?: /;
const COMPLAINT = /\b(?:error|fatal|fail(?:ed|ure)?|not ok)\b|^\s*✖/i;
/** A test runner's totals, such as "# fail 1", name no cause. */
const COUNTER = /^\W{0,4}\w+:? \d+\s*$/;
/** A shorter failure is shown whole. */
const SHORT_CHARS = 160;
/** A cause stands near the start or the end of a log. */
const LOG_EDGE_CHARS = 4000;

/** The part of a result that says the most: for a long failure, the last thing thrown or else the first complaint. */
export function keyLines(body: string, failed: boolean): string {
  if (!failed || body.length <= SHORT_CHARS) return excerptOfResult(body);
  // A secret can span lines, so it is masked before any line is chosen.
  const lines = maskSecrets(edgesOf(body, LOG_EDGE_CHARS))
    .split("\n")
    .filter((line) => !COUNTER.test(line));
  if (lines.length === 1) return excerptOfResult(body);
  const thrown = lines.findLast((line) => THROWN.test(line));
  if (thrown) return excerpt(thrown);
  // What follows a complaint often explains it.
  const complaint = lines.findIndex((line) => COMPLAINT.test(line));
  return excerpt(lines.slice(Math.max(0, complaint)).join("\n"));
}

/**
 * A result in JSON is read back, so that its fields are masked by their names. That reorders keys and rounds long
 * numbers, so a result with nothing to mask is shown as it was written.
 */
function excerptOfResult(body: string): string {
  if (!/^\s*[[{]/.test(body)) return excerpt(body);
  try {
    const value = JSON.parse(body);
    const hasSecret = excerptOfValue(value, LOG_EDGE_CHARS).includes(MASK);
    return hasSecret ? excerptOfValue(value) : excerpt(body);
  } catch {
    return excerpt(body);
  }
}
