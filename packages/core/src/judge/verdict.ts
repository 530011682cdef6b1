import { MAX_ATTEMPTS } from "../ladder/attempts.ts";
import type { ConfigOptions } from "../options/types.ts";
import type { Attempt, Finding, Intervention, Language } from "../verdict.ts";
import { describeFinding, reminderFor } from "../wording/reminder.ts";
import type { StepExcerpt } from "./question.ts";

/** Like a response that runs away, a run that only the judge finds stuck is reminded twice and then stopped. */
const OPINIONS_TO_STOP = 3;

const HELP: Record<Language, string> = {
  en: "Say whether the run is on the right track, or name another approach.",
  zh: "请说明当前方向是否正确，或给出另一种做法。",
};

interface Opinion {
  /** How many times in a row the judge has found the run stuck. */
  count: number;
  step: number;
  /** Tool results may have shaped it, so it is for people only. */
  reason: string;
}

/** With `judge.every`, the verdict on a loop that only the judge sees. */
export function judgeVerdict(
  { count, step, reason }: Opinion,
  steps: StepExcerpt[],
  { mode, language = "en" }: ConfigOptions,
): Intervention {
  const calls = steps.flatMap((excerpted) => excerpted.calls).slice(-MAX_ATTEMPTS);
  const finding: Finding = {
    signal: "judge",
    action: "remind",
    reason: "judge",
    certainty: "suspected",
    count,
    step,
    sinceStep: step - steps.length + 1,
    tools: [...new Set(calls.map((call) => call.tool))],
  };
  if (count < OPINIONS_TO_STOP || mode === "remind") {
    return { action: "remind", finding, message: reminderFor(finding, count === 1 ? "first" : "middle", language) };
  }
  const byAction = new Map<string, Attempt>();
  for (const { tool, input, result } of calls) {
    const action = `${tool} ${input}`.trim();
    byAction.set(action, { action, count: (byAction.get(action)?.count ?? 0) + 1, outcome: result });
  }
  const difficulty = describeFinding(finding, language);
  const attempts = [...byAction.values()];
  return {
    action: "stop",
    finding: { ...finding, action: "stop" },
    message: reminderFor(finding, "stop", language),
    report: { difficulty, attempts, blocker: reason || difficulty, helpNeeded: HELP[language], language },
  };
}
