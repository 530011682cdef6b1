import type { Finding, ToolCall } from "@unloop/core";
import { describeFinding, excerpt } from "@unloop/core/display";
import { textOf } from "../formats/entry.ts";

// Refusals and budgets come from settings that a scan may not have, as when they are in an application's code. So the
// scan takes these verdicts from the transcript, where the guard gave them live.

/** The guard's words are the whole result, in one line. Some hosts label it as an error. */
const REFUSAL = /^(?:Error: )?\[unloop\] [^\n]*$/;
const TOOL_CHARS = 80;

const SPENT_BUDGET: Finding = {
  signal: "budget",
  reason: "budget-spent",
  action: "stop",
  certainty: "proven",
  count: 0,
  step: 0,
  sinceStep: 0,
  tools: [],
};
const BUDGET_SENTENCES = (["en", "zh"] as const).map((language) => describeFinding(SPENT_BUDGET, language));

export function wasRefused({ output }: ToolCall): boolean {
  return REFUSAL.test(textOf(output) ?? "");
}

/** `previous` is the refusal on the step before, if there was one. */
export function recordedRefusal({ tool }: ToolCall, step: number, previous: Finding | undefined): Finding {
  return {
    signal: "duplicate",
    reason: "refused",
    action: "refuse",
    certainty: "proven",
    count: (previous?.count ?? 1) + 1,
    step,
    sinceStep: previous?.sinceStep ?? step,
    tools: [excerpt(tool, TOOL_CHARS)],
  };
}

/** Gives nothing for a stop that a replay would make too, if its settings were the same. */
export function recordedStop(
  words: string,
  turn: { from: number; to: number },
  refusal?: Finding,
): Finding | undefined {
  if (BUDGET_SENTENCES.some((sentence) => words.includes(sentence))) {
    return { ...SPENT_BUDGET, count: turn.to - turn.from + 1, step: turn.to, sinceStep: turn.from };
  }
  return refusal && { ...refusal, action: "stop", reason: "refused-again" };
}
