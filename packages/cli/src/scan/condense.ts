import { describeCall, excerpt } from "@unloop/core/display";
import type { SavedEvent } from "../formats/format.ts";
import type { SavedRun } from "../input/read-runs.ts";
import { createFailureReader } from "./failures.ts";
import { findLoops } from "./loops.ts";
import { outcomeOfReminder } from "./recovery.ts";
import type { Replay, ReplayedStep } from "./replay.ts";
import type { Failure, ScannedFinding, ScannedRun, ScannedStep } from "./scanned-run.ts";
import { excerptOfPrompt, textOfStep } from "./step-text.ts";

const PROMPT_CHARS = 200;
/** A short conversation often needs no tool. */
const STEPS_THAT_NEED_A_CALL = 4;
/** The formats of coding agents that make every call through the provider's API. */
const CALLS_NEVER_IN_TEXT = /^(?:pi|claude-code|codex|opencode|gemini-cli|copilot-cli)\b/;
/** A few calls are never answered, as when a person interrupts. */
const UNANSWERED_BY_CHANCE = 2;

type Source = Pick<ScannedRun, "id" | "file" | "savedAt">;

/** The parts of a step that are slow to work out, and that not every output shows. */
interface Wanted {
  withText: boolean;
  withFailures: boolean;
}

/** Keeps of a replayed run what the outputs need. */
export function condense(saved: SavedRun, replayed: Replay, source: Source, wanted: Wanted): ScannedRun {
  const { steps, otherCharges, isBudgetUncounted } = replayed;
  const { withText, withFailures } = wanted;
  const prompt = promptOf(saved);
  const failuresIn = withFailures ? createFailureReader() : () => [];
  return {
    ...source,
    format: saved.format,
    project: saved.project,
    prompt: prompt && excerpt(prompt, PROMPT_CHARS),
    longPrompt: prompt && withText ? excerptOfPrompt(prompt) : undefined,
    steps: steps.map((step) => condenseStep(step, steps, failuresIn(step.saved), withText)),
    otherCharges,
    session: saved.session,
    // A run whose every response was cut is given one step, which takes their cost.
    bills: saved.events.some(isStep) ? saved.bills : saved.bills?.map((bill) => ({ ...bill, afterStep: 1 })),
    loops: findLoops(steps).map((loop) => ({
      ...loop,
      finding: withCall({ ...loop.finding, report: undefined }, steps),
    })),
    copiedSteps: 0,
    unread: saved.unread ?? unreadIn(steps, isConversation(saved)),
    isBudgetUncounted,
  };
}

/** Elsewhere, a prompt after each reply may be the result of a call that is written as text. */
function isConversation({ format, events }: SavedRun): boolean {
  const turns = events.filter(({ type }) => type === "step" || type === "user");
  return (
    CALLS_NEVER_IN_TEXT.test(format) && !turns.some((turn, index) => isStep(turn) && turns[index + 1]?.type === "step")
  );
}

/** Calls or results that seem to be missing may be saved in a way that the scan cannot read. */
function unreadIn(steps: ReplayedStep[], needsNoCall: boolean): string | undefined {
  const calls = steps.flatMap(({ saved }) => saved.calls);
  if (calls.length === 0)
    return steps.length >= STEPS_THAT_NEED_A_CALL && !needsNoCall ? "no call could be read" : undefined;
  // The last step's calls may still be running.
  const ended = steps.slice(0, -1).flatMap(({ saved }) => saved.calls);
  const unanswered = ended.filter(({ output }) => output === undefined).length;
  if (unanswered <= UNANSWERED_BY_CHANCE || 2 * unanswered <= ended.length) return undefined;
  return `${unanswered === ended.length ? "no result could" : "most results could not"} be read`;
}

const isStep = ({ type }: SavedEvent): boolean => type === "step";

function condenseStep(step: ReplayedStep, steps: ReplayedStep[], failures: Failure[], withText: boolean): ScannedStep {
  const { number, saved, judgement, preventedBy } = step;
  const findings = preventedBy ? [] : step.findings.map((finding) => withCall(finding, steps));
  return {
    number,
    ...judgement,
    ...step.charge,
    time: saved.time,
    model: saved.model,
    isInherited: saved.isInherited || undefined,
    tool: saved.calls[0]?.tool,
    findings: findings.length > 0 ? findings : undefined,
    failures: failures.length > 0 ? failures : undefined,
    preventedBy: preventedBy?.step,
    recordedReminder: outcomeOfReminder(step, steps),
    text: withText ? textOfStep(saved) : undefined,
  };
}

/** Names the step's call to one of the finding's tools: a failed one, if there is one. */
function withCall(finding: ScannedFinding, steps: ReplayedStep[]): ScannedFinding {
  const calls = steps[finding.step - 1]?.saved.calls.filter(({ tool }) => finding.tools.includes(tool)) ?? [];
  const call = calls.find(({ isError }) => isError) ?? calls[0];
  return { ...finding, call: call && describeCall(call) };
}

/** A subagent's or a scheduled job's prompts are all automated. */
function promptOf({ events }: SavedRun): string | undefined {
  const prompts = events.flatMap((event) => (event.type === "user" && event.text?.trim() ? [event] : []));
  return (prompts.find(({ automated }) => !automated) ?? prompts[0])?.text;
}
