import { formatReport, type StuckReport } from "@unloop/core";

const BRAND = Symbol.for("unloop.AgentStuckError");

/** How `LoopGuardCallbackHandler` stops a run. Its message is the formatted report. */
export class AgentStuckError extends Error {
  override readonly name = "AgentStuckError";
  readonly report: StuckReport;

  constructor(report: StuckReport) {
    super(formatReport(report));
    this.report = report;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Unlike `instanceof`, also true of an error from another installed copy of this package. */
  static isInstance(error: unknown): error is AgentStuckError {
    return typeof error === "object" && error !== null && BRAND in error;
  }
}
