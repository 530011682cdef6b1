import { isChange, sizeOf } from "../signature/call.ts";
import { settle } from "../signature/details.ts";
import { readToolName } from "../signature/names.ts";
import { maskNumbers } from "../signature/noise.ts";
import { isNudge } from "../signature/prompt.ts";
import { compareReply, hashOfCalls } from "./compare.ts";
import { MAX_KEPT_CHARS } from "./deferred.ts";
import type { CallFacts, Outcome, StepFacts } from "./facts.ts";
import { type Frames, learnFrames } from "./frames.ts";
import { Listing } from "./listing.ts";
import { editMark, firstSuccessMark, movesMark, overcomeMark, sequenceMark, targetMarks } from "./marks.ts";
import { type CallRecord, createLines, createParts, type Memory } from "./memory.ts";
import type { Sighting } from "./recent.ts";

const MAX_RECENT_CALLS = 20;
/** The prompt, and the last three new results. */
const MAX_LISTINGS = 4;

/** Adds a step to the memory, once it has been weighed. */
export function rememberStep(memory: Memory, frames: Frames, step: StepFacts, outcome: Outcome): void {
  const { last } = memory;
  // An action that is taken again after something was learned, such as a revert, changes the world again.
  const changes = ({ signature, replay }: CallFacts): boolean =>
    isChange(signature) && (replay ? replay.step < last.news && signature.intent === "edit" : outcome === "change");
  if (step.calls.some(changes)) last.change = step.number;
  if (outcome === "output" || outcome === "change") last.news = step.number;
  if (last.news === step.number && !step.reply) last.work = step.number;
  if (step.paused) last.pause = step.number;
  if (step.reply?.newParts) last.newReply = step.number;
  if (step.reply) last.reply = step.number;
  else last.call = step.number;

  if (step.calls.length > 0) {
    const hash = hashOfCalls(step.calls);
    memory.latestCalls = {
      hash,
      step: step.number,
      times: hash === memory.latestCalls?.hash ? memory.latestCalls.times + 1 : 1,
    };
  }
  for (const call of step.calls) {
    rememberCall(memory, call, step.number);
    learnFrames(frames, call.signature);
  }
  for (const part of step.reply?.parts ?? []) memory.lines.add(part);
  if (step.reply?.template !== undefined) memory.lines.add(step.reply.template);
  if (memory.inherited && step.number > memory.inherited.untilStep) memory.inherited = undefined;
}

function rememberCall(memory: Memory, facts: CallFacts, step: number): void {
  const { signature, newLines, previous } = facts;
  const { result, failure, body, editTarget } = signature;
  const { last } = memory;
  function see(hash: number, beforeThisStep: Sighting | undefined): void {
    // Copies within one step each count.
    const times = (memory.seen.get(hash) ?? beforeThisStep)?.times ?? 0;
    memory.seen.set(hash, { step, times: times + 1 });
  }
  see(signature.call, facts.sameCall);
  see(signature.replay, facts.replay);
  see(result.exact, facts.sameResult);
  if (failure) see(failure.hash, facts.sameFailure);

  if (facts.isFirstSuccess) see(firstSuccessMark(signature.kind), undefined);
  if (readToolName(signature.source.tool).isHandOff) last.handOff = step;
  if (previous && (overcomes(facts) || (previous.failure !== 0 && !failure)) && previous.step >= (last.edit ?? 0))
    see(overcomeMark(previous.details.gist), undefined);
  if (previous?.failure === 0 && !failure && !facts.replay && !facts.hasMoved && previous.step >= last.change)
    see(movesMark(signature.call), undefined);
  if (editTarget !== 0) {
    last.edit = step;
    if (!memory.seen.get(editMark(editTarget))) last.newFile = step;
    see(editMark(editTarget), undefined);
  }

  for (const line of result.lines) memory.lines.add(line);
  for (const part of [...(facts.parts ?? []), ...targetMarks(signature)]) memory.parts.add(part);
  memory.parts.add(sequenceMark(signature.replay, memory.recentCalls));
  if (memory.recentCalls.push(recordOf(facts, step)) > MAX_RECENT_CALLS) memory.recentCalls.shift();
  if (newLines > 0 && !failure && memory.listings.push(new Listing(result.exact, { text: body })) > MAX_LISTINGS) {
    memory.listings.splice(1, 1);
  }
}

/** The call had failed, or had kept giving one result, and now it brings a new success. */
export function overcomes({ signature, previous, replay, hasMoved }: CallFacts): boolean {
  if (hasMoved) return false;
  return (
    !signature.failure && !replay && previous !== undefined && (previous.failure !== 0 || previous.unchangedRuns > 1)
  );
}

function recordOf({ signature, unchangedRuns, isFirstSuccess }: CallFacts, step: number): CallRecord {
  const { tool, kind, call, replay, result, failure, details, editTarget, intent } = signature;
  return {
    step,
    tool,
    kind,
    call,
    replay,
    result: result.exact,
    details: sizeOf(signature) > MAX_KEPT_CHARS ? settle(details) : details,
    failure: failure?.hash ?? 0,
    intent,
    unchangedRuns,
    isFirstSuccess,
    editTarget,
  };
}

/** Notes a message that no person wrote. The numbers in it, as in "Continue (3 of 50)", are no news. */
export function rememberAutomatedMessage(memory: Memory, text: string, step: number, hasNewWords: boolean): void {
  const { parts, newParts } = compareReply(maskNumbers(text), memory);
  for (const part of parts) memory.lines.add(part);
  memory.last.message = step;
  if (isNudge(text)) memory.last.nudge = step;
  else if (hasNewWords) memory.last.newNumber = step;
  // A version 1 snapshot did not keep earlier messages, so beside it every message would look new.
  if (newParts > 0 && !memory.inherited) memory.last.newMessage = step;
}

/** The model may read earlier results again, but only if the run has got somewhere since the last compaction. */
export function rememberCompaction(memory: Memory, step: number): void {
  if (memory.last.news <= memory.last.compaction) return;
  memory.last.compaction = step;
  memory.lines = createLines();
  memory.parts = createParts();
}
