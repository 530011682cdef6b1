import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { isNextTarget } from "./likeness.ts";
import type { Excuse } from "./signal.ts";

/** How long a success speaks for the calls that follow it. */
const RECENT_STEPS = 16;
/** When no failure has been followed by a success yet, more than this in a row may mean that something has broken. */
const FIRST_FAILURES = 3;
/** With this many recent successes, the calls need not be seen to go from target to target. */
const PLAIN_BATCH = 3;
/** A failure that retries have overcome before gets this many tries before they count. */
const FREE_TRIES = 6;

/** Success answers failure: a batch on a flaky service is no loop. One call that never stops failing still is. */
export const flakyService: Excuse = {
  reasons: {
    "flaky-service": {
      en: { label: "a failure among successes", noticed: (tools) => `Calls to ${tools} fail now and then` },
      zh: { label: "成功之间偶有失败", noticed: (tools) => `对 ${tools} 的调用偶尔失败` },
    },
  },

  weighCall(call, step) {
    const { signature, sameCall } = call;
    if (!signature.failure) return undefined;
    const isPassing = sameCall
      ? (call.unchangedRuns <= FREE_TRIES && call.wasOvercomeBefore()) || isLaterPass(call, step)
      : isAmongSuccesses(call, step);
    return isPassing ? { reason: "flaky-service", weight: 0 } : undefined;
  },
};

/** What failed in a long batch is tried again at its end, and some of it now gets through. */
function isLaterPass({ signature, sameCall, previous }: CallFacts, { recentCalls }: StepFacts): boolean {
  if (previous || (sameCall?.times ?? 0) >= FREE_TRIES) return false;
  return recentCalls.some(({ kind, failure }) => kind === signature.kind && failure === 0);
}

function isAmongSuccesses(call: CallFacts, step: StepFacts): boolean {
  const { successOfKind, signature } = call;
  if (!successOfKind) return false;
  const ofKind = step.recentCalls.filter(({ kind }) => kind === signature.kind);
  const hasFailedBefore = ofKind.some((record) => record.failure !== 0 && record.step <= successOfKind.step);
  const failuresSince = ofKind.filter((record) => record.step > successOfKind.step).length;
  if (step.number - successOfKind.step > RECENT_STEPS || (!hasFailedBefore && failuresSince >= FIRST_FAILURES))
    return false;
  return ofKind.filter(({ isFirstSuccess }) => isFirstSuccess).length >= PLAIN_BATCH || isNextTarget(call, step);
}
