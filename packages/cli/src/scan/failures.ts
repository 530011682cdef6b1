import type { StepEvent, ToolCall } from "@unloop/core";
import { describeFailure } from "@unloop/core/display";
import type { Failure } from "./scanned-run.ts";

/** Hosts put these around every failure, so they name no cause. */
const HOST_WORDS =
  /<returncode>-?\d+|<\/?(?:returncode|output|tool_use_error)>|\(no output\)|\[?(?:Command (?:exited|finished) with )?(?:exit[ _]|(?<=with ))code[ :=]+-?\d+\]?/gi;

/** A loop meets the same few failures again and again, and masking a long one is slow. */
const FAILURES_REMEMBERED = 8;

/**
 * Returns a function, for the steps of one run, that gives the calls that failed and whose results say why. The guard's
 * own refusals are no failures.
 */
export function createFailureReader(): (step: StepEvent) => Failure[] {
  const recent: { call: ToolCall; line: string }[] = [];

  function lineOf(call: ToolCall): string | undefined {
    const known = recent.find(({ call: { output, isError } }) => output === call.output && isError === call.isError);
    if (known) return known.line;
    const line = describeFailure(call)?.replace(HOST_WORDS, "").trim();
    if (line && recent.push({ call, line }) > FAILURES_REMEMBERED) recent.shift();
    return line;
  }

  return ({ calls }) =>
    calls.flatMap((call) => {
      // Where the host says that a call succeeded, an error in its result is something that the agent has read.
      const line = call.isError === false || call.refused ? undefined : lineOf(call);
      return line ? [{ tool: call.tool, line }] : [];
    });
}

/** The same for failures that differ only in case, numbers, ids, folders, punctuation and the label "Error:". */
export function kindOf({ tool, line }: Failure): string {
  const words = line
    .toLowerCase()
    .replace(/^error: /, "")
    .split(" ")
    .map((word) => word.slice(word.lastIndexOf("/") + 1));
  return `${tool.toLowerCase()} ${words.join(" ").replace(/\b[\da-f-]{8,}\b|[\d\p{P}]+/gu, "")}`;
}
