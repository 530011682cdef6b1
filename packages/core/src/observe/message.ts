import { rungOf } from "../ladder/ladder.ts";
import { CONTINUE, verdictFor } from "../ladder/verdict.ts";
import { createFrames } from "../memory/frames.ts";
import type { Memory } from "../memory/memory.ts";
import { rememberAutomatedMessage } from "../memory/remember.ts";
import type { Settings } from "../options/settings.ts";
import { unfixedFault, withRemark } from "../signals/complaint.ts";
import { edgesOf } from "../signature/edges.ts";
import { hashText } from "../signature/hash.ts";
import { isNudge, repetitionsAskedFor } from "../signature/prompt.ts";
import { wordsOf } from "../signature/words.ts";
import { clearEvidence, type State } from "../state.ts";
import type { Verdict } from "../verdict.ts";

const MAX_MESSAGE_WORDS = 120;
const TIME_OF_DAY = /\d:\d\d/;

export function observeMessage(text: string, isAutomated: boolean, state: State, settings: Settings): void {
  if (isAutomated) observeAutomatedMessage(text, state, settings);
  else {
    state.remarks = withRemark(state.remarks ?? [], text, state.memory.last.edit !== undefined, state.steps + 1);
    state.unfixedFault = unfixedFault(state.remarks);
    // Apart from those remarks, nothing from before a person's message bears on a later verdict.
    clearEvidence(state, text);
    Object.assign(state, { frames: createFrames(), allowed: [], faults: [], repetitionsAskedFor: 0 });
  }
  state.repetitionsAskedFor = repetitionsAskedFor(text) || state.repetitionsAskedFor;
  state.stoppedPatterns = [];
}

/** `step` is the first after the message. */
export function remindOfComplaint(step: number, state: State, settings: Settings): Verdict {
  const fault = state.unfixedFault;
  if (!fault || !settings.isOn("complaint")) return CONTINUE;
  state.unfixedFault = undefined;
  const { reports, sinceStep } = fault;
  const why = { signal: "complaint", reason: "same-complaint", certainty: "suspected", times: reports } as const;
  return verdictFor({ ...why, rung: "first", count: reports, step, sinceStep, attempts: [] }, state, settings);
}

function observeAutomatedMessage(text: string, state: State, settings: Settings): void {
  const { last, messageWords = [] } = state.memory;
  const followsUnremindedCalls = last.call > last.message && rungOf(state.ladder, settings.thresholds) === "clear";
  if (followsUnremindedCalls && startsNewTurn(text, state.memory)) clearEvidence(state, text);
  const words = wordsOf(edgesOf(text)).map(hashOfWord);
  const hasNewWords = words.some((word) => !messageWords.includes(word));
  state.memory.messageWords = [...new Set([...words, ...messageWords])].slice(0, MAX_MESSAGE_WORDS);
  rememberAutomatedMessage(state.memory, text, state.steps, hasNewWords);
}

/**
 * A scheduled check is prompted again and again, and rightly makes the same calls each time. But a message that says
 * nothing new only sends the agent back to its work, if that had ended in a failure or been handed to another agent.
 */
function startsNewTurn(text: string, { last, recentCalls, messageWords = [] }: Memory): boolean {
  if (isNudge(text)) return false;
  const newWords = wordsOf(edgesOf(text)).filter((word) => !messageWords.includes(hashOfWord(word)));
  const latest = recentCalls.at(-1);
  if (latest?.failure) return TIME_OF_DAY.test(text) || newWords.some((word) => !/^\d/.test(word));
  return newWords.length > 0 || last.handOff !== last.call;
}

function hashOfWord(word: string): number {
  return hashText(word) >>> 12;
}
