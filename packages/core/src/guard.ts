import type { AgentEvent, PendingCall } from "./events.ts";
import { callBack, createFault, type Fault } from "./faults.ts";
import { type LoopReport, reportOfPresentLoop } from "./ladder/present-loop.ts";
import { CONTINUE } from "./ladder/verdict.ts";
import { hasCeiling, type Spent, spentOf, withSpent } from "./limits/budget.ts";
import { withOwnReport, withOwnWording } from "./limits/own-wording.ts";
import { refusalOf } from "./limits/verdicts.ts";
import { applyEvent } from "./observe/event.ts";
import { canLift } from "./observe/leave.ts";
import { withParsedCalls } from "./options/json-arguments.ts";
import { checkOptions } from "./options/parse.ts";
import { resolveSettings, type Settings } from "./options/settings.ts";
import type { GuardOptions } from "./options/types.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot/snapshot.ts";
import { createState, statusOf } from "./state.ts";
import type { CheckResult, GuardStatus, Intervention, Verdict } from "./verdict.ts";

/** Watches one run or thread. The same events always give the same verdicts. */
export interface Guard {
  /** Never throws: a fault goes to `onError`, and the verdict is `continue`. */
  observe(event: AgentEvent): Verdict;
  /** Asks whether a call may run. Ask for each call of a step, in order, before it runs. Never throws. */
  check(call: PendingCall): CheckResult;
  status(): GuardStatus;
  snapshot(): Snapshot;
}

/** Throws on invalid options. A snapshot that cannot be read goes to `onError`, and the guard starts afresh. */
export function createGuard(options: GuardOptions = {}, snapshot?: unknown): Guard {
  return openGuard(resolveSettings(checkOptions(options)), snapshot).guard;
}

export interface OpenGuard {
  guard: Guard;
  /** Counts steps that are not replayed, so that later ones keep their numbers. */
  skipSteps(count: number): void;
  /** The stop that stands, or else the loop that a reminded run has not left. Changes nothing, and calls no `onVerdict`. */
  loopReport(): LoopReport | undefined;
  /** Whether the stop that stands is suspected, and a judge's "deliberate" would still lift it. */
  canLift(): boolean;
  /** What has been spent, if there is a budget. */
  spent(): Spent | undefined;
  /** Takes what `spent` gave in an earlier call, in place of what a replay has counted so far. */
  setSpent(spent: Spent): void;
  fault: Fault;
}

const ALLOW: CheckResult = Object.freeze({ action: "allow" });

export function openGuard(settings: Settings, snapshot: unknown): OpenGuard {
  let state = createState();
  // A guard that is off still hands its snapshot on, so that a pause forgets nothing.
  const isOff = settings.mode === "off";
  const fault: Fault = isOff ? () => {} : createFault(() => state.faults, settings.onError);

  /** Puts a verdict in the caller's words and tells `onVerdict`. Returns it, unless the guard only observes. */
  function announce<Given extends Intervention>(found: Given): Given | undefined {
    const verdict = withOwnWording(found, settings.wording, fault);
    if (verdict.action === "stop" && state.ladder.report && verdict.report.text) {
      state.ladder.report.text = verdict.report.text;
    }
    callBack(
      () => settings.onVerdict?.(verdict),
      (error) => fault("onVerdict", error),
    );
    return settings.mode === "observe" ? undefined : verdict;
  }

  function observe(event: AgentEvent): Verdict {
    if (isOff) return CONTINUE;
    try {
      const verdict = applyEvent(withParsedCalls(event), state, settings, fault);
      return verdict.action === "continue" ? verdict : (announce(verdict) ?? CONTINUE);
    } catch (error) {
      fault("an event", error);
      return CONTINUE;
    }
  }

  function check(call: PendingCall): CheckResult {
    if (isOff) return ALLOW;
    try {
      const refusal = refusalOf(call, state, settings, fault);
      return (refusal && announce(refusal)) ?? ALLOW;
    } catch (error) {
      fault("maxIdentical", error);
      return ALLOW;
    }
  }

  try {
    if (snapshot != null) state = restoreSnapshot(snapshot);
  } catch (error) {
    fault("the snapshot", error);
  }

  return {
    guard: { observe, check, status: () => statusOf(state, settings), snapshot: () => takeSnapshot(state) },
    skipSteps(count) {
      state.steps += count;
      // The replay that follows brings a person's messages again.
      state.remarks = undefined;
    },
    loopReport() {
      const loop = reportOfPresentLoop(state, settings);
      if (!loop?.report.isUnstopped) return loop;
      return { ...loop, report: withOwnReport(loop.report, loop.finding, settings.wording, fault) };
    },
    canLift: () => canLift(state),
    spent: () => (isOff ? undefined : spentOf(state.spending)),
    setSpent(spent) {
      if (hasCeiling(settings.budget)) state.spending = withSpent(state.spending, spent);
    },
    fault,
  };
}
