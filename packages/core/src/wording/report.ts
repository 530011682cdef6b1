import { failureKind } from "../signature/failure.ts";
import type { Finding, Language, StuckReport } from "../verdict.ts";
import { actionOf } from "./call-excerpts.ts";
import { plainText } from "./excerpt.ts";
import { describeFinding, reasonOf } from "./reminder.ts";
import { type Help, REPORT_WORDING } from "./report-wording.ts";

/** A call of the loop, as excerpts. */
export interface ShownCall {
  tool: string;
  input: string;
  outcome: string;
  /** How often the call has been made. */
  count: number;
  failed: boolean;
  /** The same for calls that gave the same result, or met the same failure. */
  result: number;
}

/** `calls` are the loop's, in the order first tried. With none, the report is about what the model last said. */
export function buildReport(finding: Finding, calls: ShownCall[], lastSaid: string, language: Language): StuckReport {
  const wording = REPORT_WORDING[language];
  const difficulty = describeFinding(finding, language);
  const help = reasonOf(finding.reason)?.help;
  if (calls.length === 0) {
    const outcome = lastSaid || wording.noOutput;
    return {
      difficulty,
      attempts: [{ action: wording.reply, count: finding.times ?? finding.step - finding.sinceStep + 1, outcome }],
      blocker: wording.blocker.text(outcome),
      helpNeeded: wording.help[help ?? "reply"],
      language,
    };
  }

  const outcomeOf = (call: ShownCall): string => call.outcome || wording.noOutput;
  const blocking = mostTelling(calls);
  return {
    difficulty,
    attempts: calls.map((call) => ({
      action: actionOf(call.tool, call.input),
      count: call.count,
      outcome: outcomeOf(call),
    })),
    blocker: wording.blocker[blocking.failed ? "failure" : help === "duplicate" ? "receipt" : "result"](
      outcomeOf(blocking),
    ),
    helpNeeded: wording.help[help ?? helpFor(blocking)],
    language,
  };
}

/** A failure that recurs says more than a result, and what came most often says more than what came last. */
function mostTelling(calls: ShownCall[]): ShownCall {
  const weight = (call: ShownCall): number => {
    const times = calls.reduce((sum, other) => sum + (other.result === call.result ? other.count : 0), 0);
    return call.failed && times > 1 ? 4 * times : times;
  };
  return calls.reduce((best, call) => (weight(call) >= weight(best) ? call : best));
}

function helpFor({ failed, outcome }: ShownCall): Help {
  // A refusal is often no error, and a subagent reports what blocks it as a result.
  const kind = failureKind(outcome);
  return failed ? (kind ?? "failure") : kind === "permission" || kind === "credentials" ? kind : "result";
}

/** Plain text for a terminal, a log or a chat message. A report that has the caller's own text gives that alone. */
export function formatReport(report: StuckReport): string {
  if (report.text) return report.text;
  const { headings, suspicion } = REPORT_WORDING[report.language ?? "en"];
  const attempts = report.attempts.flatMap(({ action, count, outcome }, index) => [
    `  ${index + 1}. ${plainText(action)} (×${count})`,
    `     → ${plainText(outcome)}`,
  ]);
  return [
    report.isUnstopped ? headings.unstoppedTitle : headings.title,
    headings.difficulty + plainText(report.difficulty),
    ...(attempts.length > 0 ? [headings.attempts, ...attempts] : []),
    headings.blocker + plainText(report.blocker),
    headings.helpNeeded + plainText(report.helpNeeded),
    ...(report.isSuspicion ? [suspicion] : []),
  ].join("\n");
}
