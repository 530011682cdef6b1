import type { StepEvent, ToolCall } from "../events.ts";
import { type CallSignature, isAcknowledgement, signCall } from "../signature/call.ts";
import { hashText } from "../signature/hash.ts";
import { maskNumbers, numbersIn } from "../signature/noise.ts";
import { partsToCompare } from "../signature/parts.ts";
import { hashResult } from "../signature/result.ts";
import { wordsOf } from "../signature/words.ts";
import type { CallFacts, CallRules, ReplyFacts, StepFacts } from "./facts.ts";
import type { Frames } from "./frames.ts";
import { editMark, firstSuccessMark, movesMark, overcomeMark, sequenceMark, targetMarks } from "./marks.ts";
import type { CallRecord, Memory } from "./memory.ts";
import type { Sighting } from "./recent.ts";
import { keepsRising, showsTrend } from "./trend.ts";
import { patternsOf, patternText, version1Hashes } from "./version-1/patterns.ts";

export interface Past {
  /** Counts the step being compared. */
  steps: number;
  memory: Memory;
  frames: Frames;
  repetitionsAskedFor: number;
}

export interface Tracking {
  /** `undefined` for a call that is not tracked. */
  forCall(call: ToolCall): CallRules | undefined;
  compareResults: boolean;
  history: ReadonlySet<string>;
}

/** A call that blocks this long is waiting for something. */
const LONG_CALL_MS = 30_000;

/** Sets a step beside what came before it. Changes nothing. */
export function compareStep(event: StepEvent, past: Past, tracking: Tracking): StepFacts {
  const { steps, memory, frames, repetitionsAskedFor } = past;
  const isFrame = (shape: number): boolean => frames.learned.includes(shape);
  const compared: CallFacts[] = [];
  for (const call of event.calls) {
    const own = call.output === undefined ? undefined : tracking.forCall(call);
    if (!own) continue;
    const rules = { ...own, compareResults: own.compareResults ?? tracking.compareResults };
    compared.push(compareCall(signCall(call, rules, isFrame), rules, memory, tracking.history));
  }
  const isSameStep = memory.latestCalls?.hash === hashOfCalls(compared) && !compared.some(({ hasMoved }) => hasMoved);
  const sameStep = isSameStep ? memory.latestCalls : undefined;
  const calls = sameStep ? compared.map((call) => ({ ...call, replay: call.replay ?? sameStep })) : compared;
  const pauses = ({ rules, signature }: CallFacts): boolean =>
    rules.waiting ?? (signature.pause === "real" || (signature.pause === "brief" && isAcknowledgement(signature)));
  return {
    number: steps,
    event,
    calls,
    reply: event.calls.length === 0 ? compareReply(event.text?.trim() || (event.reasoning ?? ""), memory) : undefined,
    recentCalls: memory.recentCalls,
    last: memory.last,
    paused: (event.durationMs ?? 0) >= LONG_CALL_MS || calls.some(pauses),
    repetitionsAskedFor,
  };
}

/** A sum, so the order of the calls changes nothing. */
export function hashOfCalls(calls: readonly CallFacts[]): number {
  return calls.reduce((sum, { signature }) => (sum + signature.replay) | 0, 0);
}

function compareCall(
  signature: CallSignature,
  rules: CallRules,
  memory: Memory,
  history: ReadonlySet<string>,
): CallFacts {
  const { call, replay, result, failure, source } = signature;
  const oldHashes = memory.inherited && version1Hashes(source, rules.ignoreArguments);
  const sightingOf = (hash: number, oldHash: number | undefined): Sighting | undefined =>
    memory.seen.get(hash) ?? (oldHash === undefined ? undefined : memory.inherited?.seen.get(oldHash));
  const alike = memory.recentCalls.filter((record) => record.replay === replay);
  // A result in which something masked has moved is a new one.
  const hasMoved = movesOn(signature, alike, memory);
  const known = (hash: number, oldHash: number | undefined): Sighting | undefined =>
    hasMoved ? undefined : sightingOf(hash, oldHash);
  const previous = memory.recentCalls.findLast((record) => record.call === call);
  const sameCall = sightingOf(call, oldHashes?.call);
  const replayed = known(replay, oldHashes?.replay);
  const newLines = hasMoved ? result.lines.length : memory.lines.countNew(result.lines);
  const parts = replayed || hasMoved ? undefined : partsToCompare(signature, sameCall !== undefined, newLines);
  return {
    signature,
    rules,
    sameCall,
    replay: replayed,
    sameResult: known(result.exact, oldHashes?.result),
    sameFailure: failure && known(failure.hash, oldHashes?.failure),
    previous,
    hasMoved,
    unchangedRuns: hasMoved ? 1 : 1 + runsBefore(signature, previous, replayed, sameCall?.times ?? 0, memory),
    isFirstSuccess: !sameCall && !failure && !memory.seen.get(editMark(signature.editTarget)),
    successOfKind: memory.seen.get(firstSuccessMark(signature.kind)),
    hasNewArgument: !sameCall && memory.parts.countNew(targetMarks(signature)) > 0,
    isNewSequence: !memory.inherited && !memory.parts.has(sequenceMark(replay, memory.recentCalls)),
    onlyTimeRises: keepsRising(signature, alike),
    parts,
    newParts: memory.parts.countNew(parts ?? []),
    inheritedCall: oldHashes?.call,
    onlyNumbersChanged: !replayed && !hasMoved && previous !== undefined && hasSameShape(signature, previous),
    newLines,
    followsLatestResult: () =>
      memory.listings.length > 1 && memory.listings.at(-1)?.hasAll(signature.details.words) === true,
    wasOvercomeBefore: () => memory.seen.get(overcomeMark(signature.details.gist)) !== undefined,
    movesByItself: () => memory.seen.get(movesMark(call)) !== undefined,
    isListed: (words) => memory.listings.some((listing) => listing.result !== result.exact && listing.hasAll(words)),
    wasStoppedBefore: () =>
      history.size > 0 && patternsOf(source, rules.ignoreArguments).some((hash) => history.has(patternText(hash))),
  };
}

function movesOn(signature: CallSignature, replays: CallRecord[], { recentCalls, last }: Memory): boolean {
  if (signature.result.text === signature.result.body) return false;
  const sameResult = recentCalls.findLast(({ result }) => result === signature.result.exact);
  const earlier = replays.length > 0 || !sameResult ? replays : [sameResult];
  const since = earlier.at(-1)?.step ?? 0;
  return showsTrend(signature, earlier, signature.pause === "real" || Math.max(last.pause, last.message) >= since);
}

function runsBefore(
  { replay, failure }: CallSignature,
  previous: CallRecord | undefined,
  replayed: Sighting | undefined,
  callTimes: number,
  memory: Memory,
): number {
  // A check that goes from one known failure to another has not moved either.
  const failsInTurn = failure && replayed && previous?.failure;
  if (previous) return previous.replay === replay || failsInTurn ? Math.min(previous.unchangedRuns, callTimes) : 0;
  if (replayed) return 0;
  const lastFailed = failure && memory.recentCalls.findLast((record) => record.failure !== 0);
  return lastFailed && lastFailed.failure === failure?.hash ? lastFailed.unchangedRuns : 0;
}

function hasSameShape({ details: { shape } }: CallSignature, record: CallRecord): boolean {
  return shape !== undefined && shape.withoutNumbers === record.details.shape?.withoutNumbers;
}

/** A shorter reply is compared word by word, so that rephrasing does not make it new. */
const SHORT_REPLY_CHARS = 400;
/** Keeps a reply's words apart from a result's lines. */
const WORD_SEED = 1;

export function compareReply(text: string, { lines }: Memory): ReplyFacts {
  const parts =
    text.length > SHORT_REPLY_CHARS ? hashResult(text).lines : wordsOf(text).map((word) => hashText(word, WORD_SEED));
  const newParts = lines.countNew(parts);
  const template = templateOf(text);
  return { parts, newParts, template, hasKnownTemplate: template !== undefined && lines.has(template) };
}

/** With fewer words around it, a number is the whole answer. */
const SENTENCE_WORDS = 6;
/** Keeps a template apart from words and lines. */
const TEMPLATE_SEED = 2;

/**
 * Gives the same hash for "I will check the job again (try 3)" and "I will check the job again (try 4)". A reply with
 * several different numbers gets no template, since it may be a calculation or a count such as "3 of 10".
 */
function templateOf(reply: string): number | undefined {
  const hasOneNumber = new Set(numbersIn(reply)).size === 1;
  const isSentence = hasOneNumber && wordsOf(reply.slice(0, SHORT_REPLY_CHARS)).length >= SENTENCE_WORDS;
  return isSentence ? hashText(maskNumbers(reply), TEMPLATE_SEED) : undefined;
}
