import type { StepEvent } from "./events.ts";
import type { Settings } from "./settings.ts";
import { MAX_PERIOD } from "./signals/cycle.ts";
import type { SignalName } from "./signals/index.ts";
import type { Context, Evidence, SeenCall, SeenStep } from "./signals/signal.ts";
import { WEIGHT } from "./signals/weight.ts";
import { type CallSignature, isAcknowledgement, signCall } from "./signature/call.ts";
import { hashText } from "./signature/hash.ts";
import { createListing } from "./signature/listing.ts";
import { isWorthWaitingFor, sleeps } from "./signature/waiting.ts";
import { recordAttempt } from "./state/attempts.ts";
import type { State } from "./state/state.ts";

interface Signed {
  signal: SignalName;
  evidence: Evidence;
}

export interface Stale extends Signed {
  /** Of the step's tracked calls. */
  tools: string[];
}

/** What a step brought: nothing new, new output, a new action, or no evidence either way. */
export type Judgement = Stale | "output" | "action" | "none";

/** A call that blocks this long is waiting for something. */
const LONG_CALL_MS = 30_000;
/** A job is often checked in more than one way: its process, then its log. */
const CHECKS_PER_SLEEP = 3;
const MAX_LISTINGS = 4;
const MAX_LOOP_HASHES = 96;

/** Judges a step against the memory, then adds it to the memory. */
export function judgeStep(event: StepEvent, state: State, settings: Settings): Judgement {
  const context: Context = { step: state.steps, memory: state.memory, settings };
  const step = see(event, context);
  // Repeats that the prompt asks for get the budget of a wait.
  step.afterSleep ||= state.wantsRepetition;

  let found = staleCalls(step, context);
  for (const signal of settings.stepSignals) {
    const evidence = signal.step(step, context, found?.evidence);
    if (evidence) found = { signal: signal.name, evidence };
  }
  let judgement: Judgement = "none";
  if (!found) judgement = progressOf(step, context);
  else if (found.evidence.weight > 0 && !isAllowed(step, found, state.allowed)) {
    judgement = {
      signal: found.signal,
      evidence: found.evidence,
      tools: step.calls.map((call) => call.signature.tool),
    };
  }
  remember(step, judgement, context);
  return judgement;
}

function see(event: StepEvent, context: Context): SeenStep {
  const { memory, settings } = context;
  const calls: SeenCall[] = [];
  let hash = 0;
  for (const call of event.calls) {
    const options = call.output === undefined ? undefined : settings.forTool(call.tool);
    if (!options) continue;
    const signature = signCall(call, options);
    const replayOf = memory.seen.get(signature.replay) ?? 0;
    let hasNewLine = false;
    for (const line of signature.lines) if (!memory.lines.see(line)) hasNewLine = true;
    const moved = replayOf === 0 && memory.seen.get(signature.call) !== undefined;
    calls.push({ signature, replayOf, moved, hasNewLine });
    hash = (hash + signature.replay) | 0;
  }
  // A step with hundreds of calls pushes its own first calls out of `seen`.
  if (hash === memory.recentSteps.at(-1)) for (const call of calls) call.replayOf ||= memory.lastCallStep;
  const slept = (event.durationMs ?? 0) >= LONG_CALL_MS || calls.some(({ signature }) => isSleep(signature, settings));
  const afterSleep = slept || (memory.lastSleepStep > 0 && context.step - memory.lastSleepStep <= CHECKS_PER_SLEEP);
  if (slept) memory.lastSleepStep = context.step;
  return { event, calls, hash, afterSleep };
}

function isSleep({ tool, entries }: CallSignature, settings: Settings): boolean {
  return settings.forTool(tool)?.waiting ?? sleeps(tool, entries);
}

function isWait(signature: CallSignature, afterSleep: boolean, settings: Settings): boolean {
  return settings.forTool(signature.tool)?.waiting ?? isWorthWaitingFor(signature, afterSleep);
}

/** A step is as stale as its freshest call, and a call as stale as its heaviest evidence. */
function staleCalls({ calls, afterSleep }: SeenStep, context: Context): Signed | undefined {
  let lightest: Signed | undefined;
  let anyFresh = false;
  for (const call of calls) {
    let heaviest: Signed | undefined;
    for (const signal of context.settings.callSignals) {
      const evidence = signal.call(call, context);
      if (evidence && evidence.weight >= (heaviest?.evidence.weight ?? 0)) heaviest = { signal: signal.name, evidence };
    }
    if (heaviest && isWait(call.signature, afterSleep, context.settings)) {
      heaviest.evidence = { weight: WEIGHT.waiting, patient: true };
    }
    if (heaviest && call.replayOf > 0 && call.replayOf <= context.memory.compactedStep) heaviest.evidence.weight = 0;
    if (!heaviest) anyFresh = true;
    else if (!lightest || heaviest.evidence.weight < lightest.evidence.weight) lightest = heaviest;
  }
  return anyFresh ? undefined : lightest;
}

function progressOf({ event, calls }: SeenStep, { step, memory }: Context): Judgement {
  if (event.calls.length === 0) return memory.lastCallStep === step - 1 || !event.text?.trim() ? "none" : "output";
  const fresh = calls.filter((call) => call.replayOf === 0);
  if (fresh.length === 0) return "none";
  const acts = fresh.some(({ signature }) => signature.edit !== undefined || isAcknowledgement(signature));
  return acts ? "action" : "output";
}

function isAllowed({ calls }: SeenStep, { signal }: Signed, allowed: number[]): boolean {
  if (allowed.length === 0) return false;
  if (allowed.includes(hashText(signal))) return true;
  const known = ({ signature: { call, failure } }: SeenCall): boolean =>
    allowed.includes(call) || (failure !== undefined && allowed.includes(failure));
  return calls.some(known);
}

function remember({ event, calls, hash }: SeenStep, judgement: Judgement, { step, memory }: Context): void {
  const { seen, recentSteps, loop, listings } = memory;
  const stale = typeof judgement === "object";
  for (const { signature, hasNewLine } of calls) {
    const { call, replay, result, failure, body } = signature;
    if (hasNewLine && failure === undefined && listings.push(createListing(body, result)) > MAX_LISTINGS)
      listings.splice(1, 1);
    seen.set(call, step);
    seen.set(replay, step);
    seen.set(result, step);
    if (failure !== undefined) seen.set(failure, step);
    recordAttempt(memory.attempts, signature, step);
    if (!stale) continue;
    for (const part of [call, failure]) if (part !== undefined && !loop.includes(part)) loop.push(part);
    loop.splice(0, loop.length - MAX_LOOP_HASHES);
  }
  if (event.calls.length > 0) memory.lastCallStep = step;
  if (calls.length > 0 && recentSteps.push(hash) > 2 * MAX_PERIOD) recentSteps.shift();
  if (judgement === "action") memory.lastChangeStep = step;
  if (judgement === "action" || judgement === "output") memory.lastNewStep = step;
  // A wait, or a reread after compaction, is no part of a cycle.
  if (calls.length > 0 && (judgement === "none" || (stale && judgement.evidence.patient))) recentSteps.length = 0;
}
