import type { AgentEvent } from "../events.ts";
import type { Fault } from "../faults.ts";
import { countOf, patternsIn } from "../ladder/loop.ts";
import { causeOf } from "../ladder/move.ts";
import { CONTINUE, verdictFor } from "../ladder/verdict.ts";
import { isAboutLimit, observeUsage, observeWithinLimits, renewLimits, stopIfSpent } from "../limits/limits.ts";
import { rememberCompaction } from "../memory/remember.ts";
import { patternText } from "../memory/version-1/patterns.ts";
import type { Settings } from "../options/settings.ts";
import { clearEvidence, type State } from "../state.ts";
import type { Verdict } from "../verdict.ts";
import { excerptOfValue } from "../wording/excerpt.ts";
import { nameableTools } from "../wording/untried-tools.ts";
import { allowLoop, allowLoopOnce, reprieve } from "./leave.ts";
import { observeMessage, remindOfComplaint } from "./message.ts";
import { observeDelta } from "./response.ts";
import { observeStep } from "./step.ts";

/** An event moves the state, and may call for a verdict. */
export function applyEvent(event: AgentEvent, state: State, settings: Settings, fault: Fault): Verdict {
  switch (event.type) {
    case "step":
      return observeWithinLimits(event, (step) => observeStep(step, state, settings, fault), state, settings, fault);
    case "delta":
      return observeDelta(event.channel, event.text, state, settings);
    case "compaction":
      rememberCompaction(state.memory, state.steps);
      return CONTINUE;
    case "progress":
      observeProgress(state);
      return CONTINUE;
    case "tools":
      state.tools = nameableTools(event.names);
      return CONTINUE;
    case "limit":
      return stopAtLimit(state, settings);
    case "usage":
      return observeUsage(event.usage, state, settings);
    case "user":
      renewLimits(event, state, settings);
      observeMessage(event.text ?? "", event.automated === true, state, settings);
      state.response = undefined;
      return afterMessage(state, settings);
    case "decision":
      renewLimits(event, state, settings);
      observeDecision(event, state, settings);
      break;
    case "reprieve":
      reprieve(event, state, settings);
      break;
    case "interrupt":
      state.stoppedPatterns = patternsOfLatestLoop(state, INTERRUPTED_LOOP_SCORE);
      break;
    case "retry":
      break;
    default:
      throw new TypeError(`unknown event type ${excerptOfValue((event as AgentEvent).type)}`);
  }
  // Each of these ends the response that was being streamed.
  state.response = undefined;
  return CONTINUE;
}

/** Many loops heed only the verdict on a step, so by default a complaint's reminder waits for the next one. */
function afterMessage(state: State, settings: Settings): Verdict {
  const verdict = stopIfSpent(state, settings);
  const canRemind = verdict.action === "continue" && settings.remindsAtMessage;
  return canRemind ? remindOfComplaint(state.steps + 1, state, settings) : verdict;
}

function observeDecision(event: Extract<AgentEvent, { type: "decision" }>, state: State, settings: Settings): void {
  const { choice, text = "", once } = event;
  // An answer about a limit neither condemns nor allows whatever small loop came last.
  const isAboutLoop = !isAboutLimit(state.ladder.stop);
  state.stoppedPatterns = choice === "stop" && isAboutLoop ? patternsOfLatestLoop(state, 0) : [];
  if (choice === "stop") return;
  if (choice !== "allow" || !isAboutLoop) clearEvidence(state, text);
  else if (once) allowLoopOnce(state, settings);
  else allowLoop(state);
}

/** What the prompt listed, and a response that is streaming, still hold. */
function observeProgress(state: State): void {
  const { listings, last } = state.memory;
  clearEvidence(state, "");
  state.memory.listings = listings;
  Object.assign(state.memory.last, { call: last.call, pause: last.pause, message: last.message });
}

function stopAtLimit(state: State, settings: Settings): Verdict {
  const { ladder, steps } = state;
  const loop = ladder.loops.at(-1);
  if (!loop || loop.last !== steps || loop.remindedAt === 0 || loop.leave || ladder.stop || settings.mode === "remind")
    return CONTINUE;
  return verdictFor(causeOf(loop, { rung: "stop", count: countOf(loop) }, ladder), state, settings);
}

/** A person who interrupts a loop that has not come this far probably had another reason. */
const INTERRUPTED_LOOP_SCORE = 2;

function patternsOfLatestLoop({ ladder }: State, minScore: number): string[] {
  const loop = ladder.loops.findLast(({ score, remindedAt }) => remindedAt > 0 || score >= minScore);
  return patternsIn(loop?.calls).map(patternText);
}
