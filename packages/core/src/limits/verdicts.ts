import type { PendingCall } from "../events.ts";
import { describeCause, type Fault } from "../faults.ts";
import { MAX_ATTEMPTS } from "../ladder/attempts.ts";
import { recordFinding, recordStop } from "../ladder/verdict.ts";
import type { Settings } from "../options/settings.ts";
import type { State } from "../state.ts";
import type { Attempt, Finding, Refusal, StuckReport, Verdict } from "../verdict.ts";
import { describeCall, toolExcerpt } from "../wording/call-excerpts.ts";
import { WORDING } from "../wording/languages.ts";
import { describeFinding, REMINDER_PREFIX, reminderFor } from "../wording/reminder.ts";
import type { Shortage } from "./budget.ts";
import { checkCall, createLedger, type RefusedCall } from "./ledger.ts";
import { LIMIT_WORDING } from "./wording.ts";

export function refusalOf(call: PendingCall, state: State, settings: Settings, fault: Fault): Refusal | undefined {
  if (!settings.limitsCalls) return undefined;
  const tools = [toolExcerpt(call.tool)];
  state.ledger ??= createLedger();
  const obstacle = checkCall(state.ledger, call, settings, fault);
  if (!obstacle) return undefined;
  const step = state.steps + 1;
  const { refusal, incomparable } = LIMIT_WORDING[settings.language];
  const finding: Finding = {
    signal: "duplicate",
    reason: "refused",
    certainty: "proven",
    action: "refuse",
    count: 1,
    step,
    sinceStep: step,
    tools,
  };
  let message: string;
  if (obstacle.kind === "incomparable") {
    fault("maxIdentical", obstacle.cause);
    finding.reason = "incomparable";
    message = incomparable(describeCause(obstacle.cause));
  } else {
    finding.count += obstacle.copies + (obstacle.refusals?.steps ?? 0);
    finding.sinceStep = obstacle.refusals?.sinceStep ?? step;
    message = refusal[obstacle.kind];
  }
  recordFinding(state.findings, finding);
  return { action: "refuse", finding, message: REMINDER_PREFIX + message };
}

/** `refused` holds the latest step's refused calls, and `count` is how far they have climbed. */
export function stopForRefusals(refused: RefusedCall[], count: number, state: State, settings: Settings): Verdict {
  const { language } = settings;
  const words = LIMIT_WORDING[language];
  const distinct = [...new Map(refused.map((each) => [each.refusals, each])).values()].slice(0, MAX_ATTEMPTS);
  const finding: Finding = {
    signal: "duplicate",
    reason: "refused-again",
    certainty: "proven",
    action: "stop",
    count,
    step: state.steps,
    sinceStep: Math.min(...distinct.map(({ refusals }) => refusals.sinceStep)),
    tools: [...new Set(distinct.map(({ call }) => toolExcerpt(call.tool)))],
  };
  const attempts = distinct.map(
    ({ call, refusals }): Attempt => ({
      action: describeCall(call),
      count: refusals.calls,
      outcome: words.refusedOutcome,
    }),
  );
  return stop(finding, { attempts, blocker: words.refusedBlocker, helpNeeded: words.refusedHelp }, state, settings);
}

/** A warning near a ceiling, or a stop at it. `steps` is how many the budget has counted. */
export function verdictForBudget(shortage: Shortage, steps: number, state: State, settings: Settings): Verdict {
  const { language, mode } = settings;
  const words = LIMIT_WORDING[language];
  const action = shortage.isReached && mode !== "remind" ? "stop" : "remind";
  const finding: Finding = {
    signal: "budget",
    reason: shortage.isReached ? "budget-spent" : "budget-low",
    certainty: "proven",
    action,
    count: steps,
    step: state.steps,
    sinceStep: state.steps - steps + 1,
    tools: [],
  };
  const spent = words.spent(shortage.unit, shortage.spent, shortage.ceiling);
  if (action === "stop") {
    return stop(finding, { attempts: [], blocker: spent, helpNeeded: words.budgetHelp }, state, settings);
  }
  recordFinding(state.findings, finding);
  const sentences = [describeFinding(finding, language), spent, words.finishSoon];
  return { action, finding, message: REMINDER_PREFIX + WORDING[language].join(sentences) };
}

function stop(
  finding: Finding,
  parts: Pick<StuckReport, "attempts" | "blocker" | "helpNeeded">,
  state: State,
  { language, mode }: Settings,
): Verdict {
  const difficulty = describeFinding(finding, language);
  const message = reminderFor(finding, "stop", language);
  const report = { difficulty, ...parts, language };
  recordFinding(state.findings, finding);
  // A run that is only observed goes on, and the ladder must still know whether its own stop has been told.
  if (mode === "observe") return { action: "stop", finding, message, report };
  return recordStop(state.ladder, finding, message, report);
}
