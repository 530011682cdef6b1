import { type ConfigOptions, createGuard } from "@unloop/core";
import type { Run } from "./runs.ts";

export interface Score {
  successful: number;
  successfulStopped: number;
  successfulFlagged: number;
  failed: number;
  failedFlagged: number;
  /** The share of the failed runs' steps that came after a stop. */
  savedPercent: number;
}

/** Runs whose outcome is not known are left out. A stop on a run's last step saves nothing and spoils nothing. */
export function score(runs: Run[], options: ConfigOptions): Score {
  const replayed = (outcome: Run["outcome"]): Replay[] =>
    runs.filter((run) => run.outcome === outcome).map((run) => replay(run, options));
  const [successful, failed] = [replayed("success"), replayed("failure")];
  const total = (field: "steps" | "stepsAfterStop"): number => failed.reduce((sum, run) => sum + run[field], 0);
  return {
    successful: successful.length,
    successfulStopped: successful.filter((run) => run.stepsAfterStop > 0).length,
    successfulFlagged: successful.filter((run) => run.flagged).length,
    failed: failed.length,
    failedFlagged: failed.filter((run) => run.flagged).length,
    savedPercent: Number(((100 * total("stepsAfterStop")) / (total("steps") || 1)).toFixed(2)),
  };
}

interface Replay {
  flagged: boolean;
  steps: number;
  stepsAfterStop: number;
}

function replay({ events }: Run, options: ConfigOptions): Replay {
  const guard = createGuard(options);
  events.some((event) => guard.observe(event).action === "stop");
  const { findings, steps: observed } = guard.status();
  const steps = events.filter((event) => event.type === "step").length;
  return { flagged: findings.length > 0, steps, stepsAfterStop: steps - observed };
}
