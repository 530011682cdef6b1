// Version 2 has gained fields since its first release. A snapshot from then is given them here.
import type { Loop } from "../ladder/loop.ts";
import { STEPS_OF_WAIT } from "../signals/weight.ts";
import type { Finding } from "../verdict.ts";
import type { StoredState } from "./codec.ts";

/** `deliberate` held the patterns of a loop whose stop a judge had lifted, and which then counted as a wait. */
export function completeVersion2({ deliberate = [], ...state }: StoredState & { deliberate?: number[] }): StoredState {
  const { findings, ladder } = state;
  const lifted = deliberate.length > 0 ? findings.findLast(({ action }) => action === "stop") : undefined;
  return {
    ...state,
    findings: findings.map(withCertainty),
    ladder: {
      ...ladder,
      loops: lifted && !ladder.stop ? [loopOnLeave(lifted, state.steps, deliberate)] : ladder.loops,
      stop: ladder.stop && withCertainty(ladder.stop),
    },
  };
}

const PROVEN_SIGNALS = ["runaway", "bloat", "duplicate", "budget"];
const PROVEN_REASONS = ["failed-again", "cut-off"];

export function withCertainty(finding: Omit<Finding, "certainty">): Finding {
  const isProven = PROVEN_SIGNALS.includes(finding.signal) || PROVEN_REASONS.includes(finding.reason);
  return { certainty: isProven ? "proven" : "suspected", ...finding };
}

function loopOnLeave({ signal, reason, count, step, sinceStep }: Finding, steps: number, patterns: number[]): Loop {
  return {
    since: sinceStep,
    last: steps,
    isWait: false,
    score: count - 1,
    staleSteps: 0,
    remindedAt: count,
    reminders: 0,
    calls: [{ replay: 0, patterns }],
    why: { signal, reason },
    leave: { untilCount: count + STEPS_OF_WAIT, lastStep: step + STEPS_OF_WAIT },
  };
}
