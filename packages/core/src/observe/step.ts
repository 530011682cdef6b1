import type { StepEvent } from "../events.ts";
import type { Fault } from "../faults.ts";
import { descend } from "../ladder/ladder.ts";
import { moveLadder } from "../ladder/move.ts";
import { type Cause, verdictFor } from "../ladder/verdict.ts";
import { compareStep } from "../memory/compare.ts";
import type { Outcome } from "../memory/facts.ts";
import { rememberStep } from "../memory/remember.ts";
import type { Settings } from "../options/settings.ts";
import { askCustomSignals } from "../signals/custom.ts";
import { EXCUSES, SIGNALS } from "../signals/index.ts";
import type { Signal } from "../signals/signal.ts";
import { saysStillRunning } from "../signals/waiting.ts";
import { nextStates, type Weighing, weighStep } from "../signals/weigh.ts";
import type { State } from "../state.ts";
import { finishResponse } from "../text/read-response.ts";
import type { LastStep, Verdict } from "../verdict.ts";
import { withLeave } from "./leave.ts";
import { remindOfComplaint } from "./message.ts";
import { readersFor, strikeFor } from "./response.ts";

/** The pipeline: compare the step with the memory, weigh it, move the ladder, remember it, and word a verdict. */
export function observeStep(event: StepEvent, state: State, settings: Settings, fault: Fault): Verdict {
  const streamed = state.response;
  state.response = undefined;
  state.steps++;
  state.lastStep = { novelty: "unknown" };
  if (event.calls.some(({ tool }) => typeof tool !== "string")) throw new TypeError("a call's tool must be a string");
  const response = finishResponse(streamed, event, readersFor(state, settings));
  const responseWentWrong = response !== undefined && (response.ended || response.cut || response.found !== undefined);

  // What is left of a response that went wrong is no reply, and no progress.
  const ofStep =
    responseWentWrong && event.calls.length === 0 ? undefined : weighAndClimb(event, state, settings, fault);
  const ofResponse = response && strikeFor(response, state.steps, state, settings);
  if (ofResponse && event.calls.length === 0) state.lastStep = { novelty: "stale", reason: ofResponse.reason };

  const cause = ofResponse?.rung === "stop" ? ofResponse : (ofStep ?? ofResponse);
  return cause ? verdictFor(cause, state, settings) : remindOfComplaint(state.steps, state, settings);
}

function weighAndClimb(event: StepEvent, state: State, settings: Settings, fault: Fault): Cause | undefined {
  const custom = askCustomSignals(settings.customSignals, event, state.signals, fault);
  const signals = custom.length > 0 ? [...signalsOn(settings), ...custom] : signalsOn(settings);
  if (event.calls.length > 0) creditAnswer(state, settings);
  const step = compareStep(event, state, settings);
  const weighing = withLeave(weighStep(step, signals, EXCUSES, state.signals), step, state);

  const cause = moveLadder(state.ladder, step, weighing, settings);
  state.signals = nextStates(step, signals, state.signals, weighing.outcome);
  rememberStep(state.memory, state.frames, step, weighing.outcome);
  if (weighing.outcome === "waiting" && step.calls.some(({ signature }) => saysStillRunning(signature)))
    state.memory.last.poll = step.number;
  state.lastStep = lastStepOf(weighing);
  return cause;
}

const SIGNALS_ON = new WeakMap<Settings, readonly Signal[]>();

function signalsOn(settings: Settings): readonly Signal[] {
  const signals = SIGNALS_ON.get(settings) ?? SIGNALS.filter(({ name }) => settings.isOn(name));
  SIGNALS_ON.set(settings, signals);
  return signals;
}

/** A reply that calls follow, with no message in between, closed no turn. It was another agent's answer to a hand-off. */
function creditAnswer(state: State, { thresholds }: Settings): void {
  const { last } = state.memory;
  const previous = state.steps - 1;
  if (last.newReply !== previous || last.message === previous || last.news === previous) return;
  descend(state.ladder, 0, thresholds);
  state.signals = { ...state.signals, cycle: undefined };
  last.news = previous;
}

const NOVELTY: Record<Outcome, LastStep["novelty"]> = {
  stale: "stale",
  waiting: "waiting",
  output: "new",
  change: "new",
  unknown: "unknown",
};

function lastStepOf({ outcome, evidence }: Weighing): LastStep {
  const { reason, sameAsStep } = evidence ?? {};
  return { novelty: NOVELTY[outcome], ...(reason && { reason }), ...(sameAsStep && { sameAsStep }) };
}
