import type { StepEvent } from "../events.ts";
import type { CallSignature } from "../signature/call.ts";
import type { CallRecord, Milestones } from "./memory.ts";
import type { Sighting } from "./recent.ts";

/** The caller's settings for one call. */
export interface CallRules {
  waiting?: boolean | undefined;
  compareResults?: boolean | undefined;
  ignoreArguments?: readonly string[] | undefined;
  ignoreResultFields?: readonly string[] | undefined;
}

/** A call beside what came before its step. Each sighting is absent when there was none. */
export interface CallFacts {
  readonly signature: CallSignature;
  readonly rules: CallRules;
  /** This call, whatever it returned. */
  readonly sameCall: Sighting | undefined;
  /** This call with this result. */
  readonly replay: Sighting | undefined;
  /** This result, from any call. */
  readonly sameResult: Sighting | undefined;
  /** This failure, from any call. */
  readonly sameFailure: Sighting | undefined;
  /** The latest time that this call was made, if that was recent. */
  readonly previous: Readonly<CallRecord> | undefined;
  /** The result is a known one but for a time or a duration, which moves as no noise does. */
  readonly hasMoved: boolean;
  /** The result is that of `previous` with other numbers in it. */
  readonly onlyNumbersChanged: boolean;
  /** How often in a row, this time included, the call has given this result or recent calls have met this failure. */
  readonly unchangedRuns: number;
  /** The call has not been made before, and it succeeded. Another edit of the same file is none. */
  readonly isFirstSuccess: boolean;
  /** The latest time that a call of this kind was such a success. */
  readonly successOfKind: Sighting | undefined;
  /** An argument that could name a target has a value that no recent call had. */
  readonly hasNewArgument: boolean;
  /** The latest few calls and results have not led up to this one in this order before. */
  readonly isNewSequence: boolean;
  /** Only a time with no date differs from the last results, and it keeps rising. */
  readonly onlyTimeRises: boolean;
  /** For a result that may hold known parts in a new order or beside an echo: a hash of each part. */
  readonly parts: readonly number[] | undefined;
  readonly newParts: number;
  /** The hash under which a version 1 snapshot knows this call, while one is remembered. */
  readonly inheritedCall: number | undefined;
  /** How many lines of the result have not been seen. */
  readonly newLines: number;
  /** Whether the prompt, or a recent result other than this one, has all these words. */
  isListed(words: readonly string[]): boolean;
  /** Whether the latest new result has all the words of this call. */
  followsLatestResult(): boolean;
  /** Whether a result like this one has given way to a success before, when the call was simply made again. */
  wasOvercomeBefore(): boolean;
  /** Whether this call has brought a new result before, with nothing done since it was last made. */
  movesByItself(): boolean;
  /** Whether a person has stopped this call, or its failure, in an earlier run. */
  wasStoppedBefore(): boolean;
}

/** What a step without calls said, beside what was said before. */
export interface ReplyFacts {
  /** A hash of each word of a short reply, or each line of a long one. */
  readonly parts: readonly number[];
  readonly newParts: number;
  /** For a sentence or more with just one number in it: a hash of the text without that number. */
  readonly template: number | undefined;
  /** An earlier reply had the same template. */
  readonly hasKnownTemplate: boolean;
}

/** Everything that a signal may know about a step. Nothing here changes while the step is weighed. */
export interface StepFacts {
  /** Counts from 1 over the guard's whole life. */
  readonly number: number;
  readonly event: StepEvent;
  /** The tracked calls that have a result. */
  readonly calls: readonly CallFacts[];
  readonly reply: ReplyFacts | undefined;
  /** The calls of earlier steps, oldest first. */
  readonly recentCalls: readonly Readonly<CallRecord>[];
  readonly last: Readonly<Milestones>;
  /** This step let time pass on purpose. */
  readonly paused: boolean;
  /** How often the prompt asks for something to be done, or 0. */
  readonly repetitionsAskedFor: number;
}

/** What a step brought, once it has been weighed. */
export type Outcome =
  /** Nothing new. */
  | "stale"
  /** Nothing new, in a deliberate wait. */
  | "waiting"
  /** Output that had not been seen. */
  | "output"
  /** Something done to the world, whose effect is still to be seen. */
  | "change"
  /** No evidence either way. */
  | "unknown";
