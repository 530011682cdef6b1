import type { Decision } from "../run/decision.ts";
import type { Mark, Note } from "../run/mark.ts";
import type { RunInfo } from "../run/options.ts";
import type { StuckReport } from "../verdict.ts";
import type { AskModel } from "./judge.ts";
import type { Stop } from "./state.ts";

/** What an adapter says of its host and of this run. */
export interface ConversationSetup<Run extends RunInfo = RunInfo> {
  /** Passed to the caller's callbacks. */
  info: Run;
  /** Default: `Date.now`. */
  now?: (() => number) | undefined;
  /** What `save` returned in an earlier process, or a guard's snapshot. */
  saved?: unknown;
  /**
   * Ends every wait on the caller's store, judge and `onStuck`. It should include the host's own timeouts. It is read
   * at each wait, so a getter can give the signal of the present run.
   */
  signal?: AbortSignal | undefined;
  /** Whether a stopped run asks the model for its answer so far. */
  lastAnswer?: boolean | undefined;
  /** For a host that cannot go on after a cut: the first cut is a stop, with a report. */
  cutsStop?: boolean | undefined;
  /** Asks the model of `judge`. Without it the rules decide alone. */
  askModel?: AskModel | undefined;
}

export interface ReplayOptions {
  /** From `replayWindow`. */
  stepsBefore?: number | undefined;
  /** The last step got its results only after the call that made it, so nobody has heard its verdict yet. */
  lastStepIsNew?: boolean | undefined;
}

export interface RequestOptions {
  /** The model cannot be told anything yet, as when a provider still owes a result. A stop goes out all the same. */
  holdNotes?: boolean | undefined;
}

/** Gives nothing when nobody answered. */
export type AskPerson<Run> = (
  report: StuckReport,
  run: Run,
) => Decision | undefined | PromiseLike<Decision | undefined>;

export type NextRequest = {
  /** All that follows the last message, for `placeNotes`. */
  notes: Note[];
  /** Those of `notes` that no earlier request had, for a host that saves what it is given. */
  newNotes: Note[];
  /** A person's latest answer to a stop, which `placeNotes` repeats if the messages that held it have been trimmed. */
  guidance?: Note;
  /** Send this request to the model of `escalate`. */
  escalated: boolean;
  /** To be saved with the response. A healthy run has none. */
  mark: Mark | undefined;
} & (
  | { action: "send"; stop?: undefined }
  /** Keep the tools and the system prompt, forbid calls where the provider can, and then call `acceptLastAnswer`. */
  | { action: "lastAnswer"; stop: Stop }
  /** Send nothing, and end the run with the report. */
  | { action: "end"; stop: Stop }
);
