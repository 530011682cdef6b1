import type { Reprieve, StepEvent } from "../events.ts";
import type { GuardStatus } from "../verdict.ts";
import type { Decision } from "./decision.ts";
import type { Note } from "./mark.ts";
import { guidanceMessage, resumeMessage } from "./note-text.ts";
import type { AdapterOptions } from "./options.ts";
import { createRunState, type RunState } from "./state.ts";
import { addFailedTools } from "./withhold.ts";

// How each thing that happens moves a run's state. Nothing here waits, or calls the caller's code.

type Options = Pick<AdapterOptions, "deliver" | "escalate" | "language">;

export function afterPrompt(state: RunState, isAutomated: boolean): void {
  // A stopped run can always be continued. After an automated prompt, the evidence still stands.
  state.stop = undefined;
  state.endsWith = "prompt";
  // Notes that were sent in a request that got no response are not part of the conversation.
  const { notes: _, reminded: __, ...mark } = state.mark;
  state.mark = mark;
  if (!isAutomated) Object.assign(state, createRunState());
}

/** `status` gives the guard's, after the step. */
export function afterStep(state: RunState, step: StepEvent, status: () => GuardStatus): void {
  // A stop that came while this response streamed stands. An earlier one was not carried out, and is overtaken.
  if (state.stop && state.stop.verdict.finding.step !== status().steps) state.stop = undefined;
  state.mark = {};
  state.endsWith = step.calls.length > 0 ? "results" : "reply";
  state.failedTools = addFailedTools(state.failedTools, step.calls);
  state.judge.stepsSinceAsked++;
  if (state.reprieves.length === 0) return;

  const { rung, lastStepWasNew } = status();
  if (lastStepWasNew) state.escalatedStop = undefined;
  if (state.escalatedSteps > 0) state.escalatedSteps--;
  else if (rung === "clear" && lastStepWasNew && state.judge.timesFoundStuck === 0) state.reprieves = [];
}

export function afterReprieve(state: RunState, reprieve: Reprieve, { escalate }: Options): void {
  if (reprieve.kind === "escalated") {
    state.escalatedStop = state.stop?.verdict;
    // A saved mark may have come from a browser, which must not get to choose how long the costlier model runs.
    state.escalatedSteps = Math.min(reprieve.steps, stepsToEscalate(escalate)) || 0;
  }
  state.stop = undefined;
  state.mark.reprieve = reprieve;
  if (!state.reprieves.includes(reprieve.kind)) state.reprieves.push(reprieve.kind);
}

export function stepsToEscalate(escalate: Options["escalate"]): number {
  return escalate?.steps ?? 3;
}

/** The other model gave nothing, so its request leaves no trace. Unless it had already helped, the stop is back. */
export function afterFailedEscalation(state: RunState): void {
  if (state.escalatedStop) state.stop = { verdict: state.escalatedStop, stage: "open", isTold: false };
  Object.assign(state, { escalatedSteps: 0, escalatedStop: undefined, held: [], mark: {} });
}

export function afterDecision(state: RunState, decision: Decision, options: Options): void {
  const { stop } = state;
  if (decision.choice === "stop") {
    if (stop?.stage === "proposed" || stop?.stage === "open") stop.stage = "final";
    return;
  }
  state.stop = undefined;
  state.held = [];
  state.mark.decision = decision.choice;
  state.judge.timesFoundStuck = 0;
  if (decision.choice === "guide") {
    const isInResult = routeOf(state, options) === "result";
    const text = isInResult ? guidanceMessage(decision.text, options.language) : decision.text;
    state.held.push({ kind: "guidance", text });
    return;
  }
  if (decision.once) state.mark.once = true;
  // With no results to answer, a model needs a message to go on from.
  if (stop?.verdict.finding.tools.length === 0 || state.endsWith === "reply") {
    state.held.push({ kind: "resume", text: resumeMessage(options.language) });
  }
}

/** The stopped run has had its last answer, or the report in its place. */
export function afterLastAnswer(state: RunState): void {
  if (state.stop) state.stop.stage = "ended";
  Object.assign(state, { escalatedSteps: 0, held: [], mark: {} });
}

/** A newer reminder replaces one that was never sent. */
export function holdReminder(state: RunState, text: string): void {
  state.held = [...state.held.filter((note) => note.kind !== "reminder"), { kind: "reminder", text }];
}

/** Moves the held notes into the mark of the response that is due, and returns them. */
export function sendNotes(state: RunState, options: Options): Note[] {
  const notes = state.held.splice(0).map((note) => ({ ...note, via: routeOf(state, options) }));
  if (notes.length > 0) state.mark.notes = [...(state.mark.notes ?? []), ...notes];
  if (notes.some((note) => note.kind === "reminder")) state.mark.reminded = true;
  state.guidance = notes.find((note) => note.kind === "guidance") ?? state.guidance;
  return notes;
}

function routeOf({ endsWith }: RunState, { deliver }: Options): Note["via"] {
  return deliver !== "message" && endsWith === "results" ? "result" : "message";
}
