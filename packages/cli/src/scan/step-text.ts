import { stripVTControlCharacters } from "node:util";
import type { StepEvent, ToolCall } from "@unloop/core";
import { describeFailure, excerpt, excerptOfValue, isSecretField, plainText } from "@unloop/core/display";
import { isEntry, textOf } from "../formats/entry.ts";
import type { StepText } from "./scanned-run.ts";

/** About a dozen lines of a terminal: enough to recognise a call or a result. */
const EXCERPT_CHARS = 600;
const NAME_CHARS = 80;
const CALLS_KEPT = 8;
const ARGUMENTS_KEPT = 12;
/** Enough to get past the instructions that a harness puts before every task. */
const PROMPT_CHARS = 8000;
/** The end of a text is masked with this much of what comes before it, where a secret such as a private key begins. */
const CONTEXT_CHARS = 8000;

export function textOfStep({ text, reasoning, calls }: StepEvent): StepText {
  return {
    said: excerptInLines(text || (calls.length === 0 && reasoning) || "") || undefined,
    calls: calls.slice(0, CALLS_KEPT).map(textOfCall),
    moreCalls: calls.length > CALLS_KEPT ? calls.length - CALLS_KEPT : undefined,
  };
}

export function excerptOfPrompt(prompt: string): string {
  return startAndEnd(prompt, PROMPT_CHARS);
}

function textOfCall(call: ToolCall): StepText["calls"][number] {
  const isError = call.isError ?? describeFailure(call) !== undefined;
  const result = textOf(call.output) ?? call.output ?? "";
  // A traceback names its cause in its last line.
  const output = isError && typeof result === "string" ? startAndEnd(result, EXCERPT_CHARS) : excerptInLines(result);
  return {
    tool: excerpt(call.tool, NAME_CHARS),
    input: argumentsAsText(call.input),
    output: call.output === undefined ? undefined : output,
    isError: isError || undefined,
  };
}

/** One argument a line. The name of a lone argument would only take up room. */
function argumentsAsText(input: unknown): string {
  if (!isEntry(input)) return excerptInLines(input ?? "");
  const entries = Object.entries(input).slice(0, ARGUMENTS_KEPT);
  const lines = entries.map(([name, value]) => {
    const isSecret = isSecretField(name, value, input);
    const shown = isSecret ? "***" : excerptInLines(value, Math.floor(EXCERPT_CHARS / Math.min(entries.length, 2)));
    return entries.length === 1 && !isSecret ? shown : `${excerpt(name, NAME_CHARS)}: ${shown || '""'}`;
  });
  return lines.join("\n");
}

function excerptInLines(value: unknown, limit: number = EXCERPT_CHARS): string {
  const oneLine = excerptOfValue(value, limit);
  return typeof value === "string" ? withLineBreaks(oneLine, value.slice(0, 2 * limit)) : oneLine;
}

/** The core's excerpt is one line. This puts the text's line breaks back, as far as the excerpt left it as it was. */
function withLineBreaks(oneLine: string, text: string): string {
  const kept: string[] = [];
  let position = 0;
  for (const line of linesOf(text)) {
    if (!oneLine.startsWith(`${line} `, position)) break;
    kept.push(line);
    position += line.length + 1;
  }
  return [...kept, oneLine.slice(position)].join("\n");
}

function startAndEnd(text: string, limit: number): string {
  if (text.length <= limit) return excerptInLines(text, limit);
  // Without its indents and colours, a longer text may still fit.
  if (text.length <= limit + CONTEXT_CHARS) {
    const oneLine = plainText(text);
    if (oneLine.length <= limit) return withLineBreaks(oneLine, text);
  }
  return `${excerptInLines(text, limit / 2)}\n${endInLines(text.trimEnd(), limit / 2)}`;
}

/** As `excerptInLines`, from the other end. */
function endInLines(text: string, limit: number): string {
  const oneLine = plainText(text.slice(-limit - CONTEXT_CHARS));
  const start = Math.max(0, oneLine.length - limit);
  const kept: string[] = [];
  let position = oneLine.length;
  for (const line of linesOf(text.slice(-2 * limit)).reverse()) {
    if (position - line.length <= start || !oneLine.endsWith(` ${line}`, position)) break;
    kept.unshift(line);
    position -= line.length + 1;
  }
  return [`…${oneLine.slice(start, position).replace(/^\p{Cs}/u, "")}`, ...kept].join("\n");
}

function linesOf(text: string): string[] {
  const lines = stripVTControlCharacters(text).split("\n");
  return lines.map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
}
