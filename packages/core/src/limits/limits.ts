// The limits that the caller set: `maxIdentical` and `budget`. They wrap detection, and do not depend on it.
import type { AgentEvent, StepEvent, Usage } from "../events.ts";
import type { Fault } from "../faults.ts";
import { CONTINUE } from "../ladder/verdict.ts";
import { MAX_COMMAND_CHARS } from "../options/commands.ts";
import type { Settings } from "../options/settings.ts";
import type { State } from "../state.ts";
import type { Finding, Verdict } from "../verdict.ts";
import {
  addUsage,
  carryOn,
  ceilingInTheWay,
  createSpending,
  hasCeiling,
  type Shortage,
  spend,
  whyUncountable,
} from "./budget.ts";
import { areAllRefused, createLedger, type RefusedCall, recordStep } from "./ledger.ts";
import { stopForRefusals, verdictForBudget } from "./verdicts.ts";

/** Counts a step against the limits, has `detect` judge it, and returns the most pressing verdict. */
export function observeWithinLimits(
  event: StepEvent,
  detect: (event: StepEvent) => Verdict,
  state: State,
  settings: Settings,
  fault: Fault,
): Verdict {
  const refused = recordCalls(event, state, settings, fault);
  reportLongCommand(event, settings, fault);
  const shortage = recordSpending(event, state, settings, fault);
  const detected = detectWithout(refused, event, detect, fault);
  if (refused.length > 0 && areAllRefused(event.calls, refused)) {
    state.lastStep = { novelty: "stale", reason: "refused" };
  }

  const { spending } = state;
  const refusalCount = countOfRefusals(refused, state, settings);
  const isOutOfBudget = shortage?.isReached === true && canStopForBudget(state, settings);
  // A step has one verdict, so what detection found gives way to a stop.
  if ((isOutOfBudget || refusalCount !== undefined) && detected.action !== "continue") state.findings.pop();

  // A warning can wait for a step that has no other verdict.
  const isTimeToWarn = !spending?.wasWarned && detected.action === "continue" && refusalCount === undefined;
  if (shortage && spending && (isOutOfBudget || isTimeToWarn)) {
    Object.assign(spending, { wasWarned: true, wasStopped: isOutOfBudget });
    return verdictForBudget(shortage, spending.steps, state, settings);
  }
  return refusalCount === undefined ? detected : stopForRefusals(refused, refusalCount, state, settings);
}

/** Counts what was spent outside any step. A warning waits for the next step, which has a result to carry it. */
export function observeUsage(usage: Usage, state: State, settings: Settings): Verdict {
  if (!hasCeiling(settings.budget)) return CONTINUE;
  state.spending ??= createSpending();
  addUsage(state.spending, usage);
  return stopIfSpent(state, settings);
}

/** The budget's stop, if no room is left for another step. */
export function stopIfSpent(state: State, settings: Settings): Verdict {
  const { spending } = state;
  const shortage = spending && ceilingInTheWay(spending, settings.budget);
  if (!shortage || !canStopForBudget(state, settings)) return CONTINUE;
  Object.assign(spending, { wasWarned: true, wasStopped: true });
  return verdictForBudget(shortage, spending.steps, state, settings);
}

/** A run that is only observed goes on after its stop, which is told once. */
function canStopForBudget({ spending }: State, { mode }: Settings): boolean {
  return mode === "stop" || (mode === "observe" && !spending?.wasStopped);
}

function recordCalls({ calls }: StepEvent, state: State, settings: Settings, fault: Fault): RefusedCall[] {
  if (!settings.limitsCalls) return [];
  state.ledger ??= createLedger();
  return recordStep(state.ledger, { number: state.steps + 1, calls }, settings, fault);
}

function reportLongCommand({ calls }: StepEvent, settings: Settings, fault: Fault): void {
  if (!calls.some((call) => call && settings.unreadablePatterns(call).length > 0)) return;
  fault("a pattern", `a command is longer than ${MAX_COMMAND_CHARS} characters, so no pattern can match it`);
}

function recordSpending(event: StepEvent, state: State, { budget }: Settings, fault: Fault): Shortage | undefined {
  if (!hasCeiling(budget)) return undefined;
  state.spending ??= createSpending();
  const shortage = spend(state.spending, event, budget);
  const problem = whyUncountable(state.spending, event, budget);
  if (problem) fault("the budget", problem);
  return shortage;
}

/** A refusal is the guard's own text and no result, so the signals must not take it for a failing tool. */
function detectWithout(
  refused: RefusedCall[],
  event: StepEvent,
  detect: (event: StepEvent) => Verdict,
  fault: Fault,
): Verdict {
  try {
    if (refused.length === 0) return detect(event);
    const hidden = new Set(refused.map(({ call }) => call));
    const calls = event.calls.map((call) => (hidden.has(call) ? { ...call, output: undefined } : call));
    return detect({ ...event, calls });
  } catch (error) {
    // The limits hold for a step that detection cannot read.
    fault("an event", error);
    return CONTINUE;
  }
}

/**
 * The count that refusals have reached, if it is enough for a stop. The call that succeeded counts as the first, so a
 * call that is made again and again is stopped at `stopAt`, as it is without a limit.
 */
function countOfRefusals(refused: RefusedCall[], { ledger, ladder }: State, settings: Settings): number | undefined {
  if (!ledger || settings.mode !== "stop" || ladder.graceSteps > 0) return undefined;
  for (const { call, refusals } of refused) {
    const count = 1 + Math.max(refusals.steps, ledger.refusedInARow);
    if (count >= (settings.forAnyCall(call).stopAt ?? settings.stopAt)) return count;
  }
  return undefined;
}

/**
 * A person's own words start the limits afresh, except a session's budget. Any other leave to go on lifts no limit, but
 * gives room for a while.
 */
export function renewLimits(
  event: Extract<AgentEvent, { type: "user" | "decision" }>,
  state: State,
  settings: Settings,
): void {
  const hasWords = event.type === "user" || event.choice === "guide";
  if (hasWords && !event.automated) {
    state.ledger = undefined;
    if (settings.budget.per !== "session") state.spending = undefined;
  }
  if (event.type === "decision" && event.choice !== "stop") {
    if (state.ledger) Object.assign(state.ledger, { refused: {}, refusedInARow: 0 });
    if (state.spending) carryOn(state.spending, settings.budget, settings.stopAt);
  }
}

/** Such a stop says nothing of whether the run was in a loop. */
export function isAboutLimit(finding: Finding | undefined): boolean {
  return finding?.signal === "budget" || finding?.signal === "duplicate";
}
