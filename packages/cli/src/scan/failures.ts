import type { StepEvent } from "@unloop/core";
import { describeFailure } from "@unloop/core/display";
import type { Failure } from "./scanned-run.ts";

/** Hosts put these around every failure, so they name no cause. */
const HOST_WORDS =
  /<returncode>-?\d+|<\/?(?:returncode|output|tool_use_error)>|\(no output\)|\[?(?:Command (?:exited|finished) with )?(?:exit[ _]|(?<=with ))code[ :=]+-?\d+\]?/gi;

/** The calls of a step that failed, and whose results say why. The guard's own refusals are no failures. */
export function failuresIn({ calls }: StepEvent): Failure[] {
  return calls.flatMap((call) => {
    // Where the host says that a call succeeded, an error in its result is something that the agent has read.
    const line =
      call.isError === false || call.refused ? undefined : describeFailure(call)?.replace(HOST_WORDS, "").trim();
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
