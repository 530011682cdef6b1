import type { AgentEvent, Reprieve, StepEvent } from "../events.ts";
import type { Decision } from "../run/decision.ts";
import type { Mark, Note } from "../run/mark.ts";
import type { AdapterOptions } from "../run/options.ts";
import { PHRASES } from "../run/phrases.ts";
import { addFailedTools } from "../run/withhold.ts";
import type { GuardStatus, Language } from "../verdict.ts";
import { REMINDER_PREFIX } from "../wording/reminder.ts";
import { excerptStep, excerptTask, JUDGED_STEPS } from "./judge.ts";
import { guidanceMessage, resumeMessage } from "./reminder-text.ts";
import type { NextRequest } from "./setup.ts";
import { type ConversationState, createConversationState } from "./state.ts";

// How each thing that happens moves a conversation's state. Nothing here waits, or calls the caller's code.

type Options = Pick<AdapterOptions, "deliver" | "escalate" | "judge" | "language">;

/** `status` gives the guard's, after the event. */
export function afterEvent(
  state: ConversationState,
  event: AgentEvent,
  status: () => GuardStatus,
  options: Options,
): void {
  if (event.type === "step") afterStep(state, event, status, options);
  else if (event.type === "user") afterPrompt(state, event.text ?? "", event.automated === true, options);
  else if (event.type === "decision" && event.choice !== "stop") state.stop = undefined;
  else if (event.type === "reprieve") {
    const { type: _, ...reprieve } = event;
    afterReprieve(state, reprieve);
    // A saved mark may have come from a browser, which must not get to choose how long the costlier model runs.
    state.escalatedSteps = Math.min(state.escalatedSteps, stepsToEscalate(options)) || 0;
  }
}

/** A saved response shows that what was due before it has been done. */
export function beforeSavedStep(state: ConversationState, { judge }: Options): void {
  state.held = [];
  if (state.judge.stepsSinceAsked === (judge || undefined)?.every) state.judge.stepsSinceAsked = 0;
}

function afterPrompt(state: ConversationState, text: string, isAutomated: boolean, options: Options): void {
  // A stopped conversation can always be continued. After an automated prompt, the evidence still stands.
  state.stop = undefined;
  state.endsWith = "prompt";
  // Notes that were sent in a request that got no response are not part of the conversation.
  delete state.mark.notes;
  delete state.mark.reminded;
  if (!isAutomated) Object.assign(state, createConversationState(options.judge ? excerptTask(text) : ""));
}

function afterStep(state: ConversationState, step: StepEvent, status: () => GuardStatus, options: Options): void {
  // A stop that came while this response streamed stands. An earlier one was not carried out, and is overtaken.
  if (state.stop && state.stop.verdict.finding.step !== status().steps) state.stop = undefined;
  state.mark = {};
  state.endsWith = step.calls.length > 0 ? "results" : "reply";
  state.failedTools = addFailedTools(state.failedTools, step.calls);
  if (state.escalatedSteps > 0) state.escalatedSteps--;
  else if (state.reprieves.length > 0 && hasRecovered(state, status())) state.reprieves = [];
  if (!options.judge) return;
  state.judge.steps = [...state.judge.steps, excerptStep(step)].slice(-JUDGED_STEPS);
  state.judge.stepsSinceAsked++;
}

function hasRecovered({ judge }: ConversationState, { rung, lastStepWasNew }: GuardStatus): boolean {
  return rung === "clear" && lastStepWasNew && judge.timesFoundStuck === 0;
}

/** A newer reminder replaces one that was never sent. */
export function holdReminder(state: ConversationState, text: string): void {
  state.held = [...state.held.filter((note) => note.kind !== "reminder"), { kind: "reminder", text }];
}

export function afterReprieve(state: ConversationState, reprieve: Reprieve): void {
  state.stop = undefined;
  state.reprieves.push(reprieve.kind);
  state.mark.reprieve = reprieve;
  if (reprieve.kind === "escalated") state.escalatedSteps = reprieve.steps;
}

export function takeOverMessage(language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].takeOver;
}

export function afterDecision(state: ConversationState, decision: Decision, options: Options): void {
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
    // Inside a result, the words need to say whose they are.
    const isInResult = routeOf(state, options) === "result";
    const text = isInResult ? guidanceMessage(decision.text, options.language) : decision.text;
    state.held.push({ kind: "guidance", text });
  } else if (stop?.verdict.finding.tools.length === 0 || state.endsWith === "reply") {
    // With no results to answer, a model needs a message to go on from.
    state.held.push({ kind: "resume", text: resumeMessage(options.language) });
  }
}

export function stepsToEscalate({ escalate }: Options): number {
  return escalate?.steps ?? 3;
}

export function isEscalated(state: ConversationState, options: Options): boolean {
  return state.escalatedSteps > 0 && options.escalate !== undefined;
}

export function beforeRequest(
  state: ConversationState,
  options: Options,
  { holdNotes, wantsLastAnswer }: { holdNotes: boolean; wantsLastAnswer: boolean },
): NextRequest {
  const { stop } = state;
  if (stop && stop.stage !== "lastAnswer" && stop.stage !== "ended") {
    stop.stage = wantsLastAnswer ? "lastAnswer" : "ended";
    state.held = wantsLastAnswer ? [{ kind: "stop", text: stop.verdict.message }] : [];
  }
  const newNotes = holdNotes && !stop ? [] : sendNotes(state, options);
  const escalated = isEscalated(state, options);
  const mark: Mark = { ...state.mark, ...(escalated && { escalated }), ...(stop && { last: true }) };
  const request = {
    notes: mark.notes ?? [],
    newNotes,
    ...(state.guidance && { guidance: state.guidance }),
    escalated,
    mark: Object.keys(mark).length > 0 ? mark : undefined,
  };
  if (!stop) return { ...request, action: "send" };
  return { ...request, action: stop.stage === "ended" ? "end" : "lastAnswer", stop: stop.verdict };
}

/** Moves the held notes into the mark of the response that is due, and returns them. */
function sendNotes(state: ConversationState, options: Options): Note[] {
  const notes = state.held.splice(0).map((note) => ({ ...note, via: routeOf(state, options) }));
  if (notes.length > 0) state.mark.notes = [...(state.mark.notes ?? []), ...notes];
  if (notes.some((note) => note.kind === "reminder")) state.mark.reminded = true;
  state.guidance = notes.find((note) => note.kind === "guidance") ?? state.guidance;
  return notes;
}

function routeOf({ endsWith }: ConversationState, { deliver }: Options): Note["via"] {
  return deliver !== "message" && endsWith === "results" ? "result" : "message";
}
