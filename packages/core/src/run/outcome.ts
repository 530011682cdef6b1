import { MAX_FINDINGS } from "../ladder/verdict.ts";
import type { Finding, Intervention, StuckReport } from "../verdict.ts";
import type { StopInForce } from "./state.ts";

/**
 * - `clear`: the guard never spoke.
 * - `recovered`: it spoke, and the run then made progress.
 * - `stuck`: the run ended while it was in a loop. The model gave up or answered in words, or the host's limit came.
 * - `stopped`: the guard stopped it.
 */
export type Outcome = "clear" | "recovered" | "stuck" | "stopped";

export interface LoopGuardResult {
  outcome: Outcome;
  /** Whether it was the guard that ended the run. */
  stopped: boolean;
  findings: Finding[];
  /** Why the run is stuck or was stopped or, in `observe` mode, why it would have been. */
  report?: StuckReport;
  /** Present when the model of `escalate` took over. */
  escalated?: true;
}

/** What the caller has been told of one turn. */
export class Told {
  findings: Finding[] = [];
  /** In `observe` mode, the report that a stop would have given. */
  observedReport: StuckReport | undefined;
  wasEscalated = false;

  list({ finding }: Intervention): void {
    if (!this.findings.includes(finding)) this.findings = [...this.findings, finding].slice(-MAX_FINDINGS);
  }

  unlist({ finding }: Intervention): void {
    this.findings = this.findings.filter((listed) => listed !== finding);
  }

  /** `loopReport` is that of a loop which the run is still in. */
  result(stop: StopInForce | undefined, loopReport: StuckReport | undefined, onlyObserves: boolean): LoopGuardResult {
    const report = stop?.verdict.report ?? this.observedReport ?? loopReport;
    const hasSpoken = this.findings.length > 0 && !onlyObserves;
    let outcome: Outcome = hasSpoken ? "recovered" : "clear";
    if (stop || loopReport) outcome = stop && !stop.isAtLimit ? "stopped" : "stuck";
    return {
      outcome,
      stopped: stop !== undefined,
      findings: [...this.findings],
      ...(report && { report }),
      ...(this.wasEscalated && { escalated: true }),
    };
  }
}
