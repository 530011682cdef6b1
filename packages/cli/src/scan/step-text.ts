import { stripVTControlCharacters } from "node:util";
import type { StepEvent } from "@unloop/core";
import { excerpt, excerptOfValue, isSecretField } from "@unloop/core/display";
import { isEntry, textOf } from "../formats/entry.ts";
import type { StepText } from "./scanned-run.ts";

/** About a dozen lines of a terminal: enough to recognise a call or a result. */
const EXCERPT_CHARS = 600;
const NAME_CHARS = 80;
const CALLS_KEPT = 8;
const ARGUMENTS_KEPT = 12;

export function textOfStep({ text, reasoning, calls }: StepEvent): StepText {
  return {
    said: excerptInLines(text || (calls.length === 0 && reasoning) || "") || undefined,
    calls: calls.slice(0, CALLS_KEPT).map(({ tool, input, output, isError }) => ({
      tool: excerpt(tool, NAME_CHARS),
      input: argumentsAsText(input),
      output: output === undefined ? undefined : excerptInLines(textOf(output) ?? output ?? ""),
      isError: isError ? true : undefined,
    })),
    moreCalls: calls.length > CALLS_KEPT ? calls.length - CALLS_KEPT : undefined,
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

/**
 * The core's excerpt is one line. This puts the text's line breaks back, as far as the excerpt left the text as it was.
 */
function excerptInLines(value: unknown, limit: number = EXCERPT_CHARS): string {
  const oneLine = excerptOfValue(value, limit);
  if (typeof value !== "string" || !value.includes("\n")) return oneLine;
  const kept: string[] = [];
  let position = 0;
  for (const original of stripVTControlCharacters(value.slice(0, 2 * limit)).split("\n")) {
    const line = original.replace(/\s+/g, " ").trim();
    if (line === "") continue;
    if (!oneLine.startsWith(`${line} `, position)) break;
    kept.push(line);
    position += line.length + 1;
  }
  return [...kept, oneLine.slice(position)].join("\n");
}
