import type { Language } from "../language.ts";
import type { CallFacts, Outcome, StepFacts } from "../memory/facts.ts";
import type { TextScorer } from "../text/read-response.ts";

/** A sign that a call or a step brought nothing new. */
export interface Evidence {
  /** One of the signal's `reasons`. */
  reason: string;
  /** What it adds to the count: 1 for an exact replay, less when it may be innocent. */
  weight: number;
  /** The earlier step that this one goes back to. It ties the two into one loop. */
  sameAsStep?: number | undefined;
  /** How often the thing that the reason names has happened, this time included, if it can be counted. */
  times?: number | undefined;
  /** The count is at least this. */
  atLeast?: number | undefined;
  /** No honest work looks like this. A failed call that is retried with nothing achieved in between needs no such mark. */
  isProof?: boolean | undefined;
  /** The new steps in between are part of the loop, as edits are that never move their check. */
  outlastsNews?: boolean | undefined;
  /** The result says little more than "ok", as for a key that is pressed, so only a later step can show its effect. */
  hidesEffect?: boolean | undefined;
  /** Too doubtful to stop a run on. */
  remindOnly?: boolean | undefined;
  /** Puts the first reminder at the first repeat, and halves the count at which the run is stopped. */
  urgent?: boolean | undefined;
}

/** How a reason is put to the model and to a person. None of it quotes arguments or output. */
export interface ReasonWording {
  /** A few words, for a list or a table. */
  label: string;
  /** What was noticed, as a sentence without its full stop. `tools` is never empty. */
  noticed(tools: string): string;
  /** What to do about it, as whole sentences. */
  advice?: string;
}

export interface Reason extends Record<Language, ReasonWording> {
  /** What a report asks of a person. Without it, the request follows from the kind of failure or result. */
  help?: "waiting" | "duplicate" | "unmovedCheck" | "oscillation" | "text" | "reply";
}

/** By their codes. */
export type Reasons = Readonly<Record<string, Reason>>;

/**
 * One way to bring nothing new. Every method is pure: it reads the facts and the signal's own state, and changes
 * neither. The state is plain JSON, starts as `undefined`, and is cleared when a person writes.
 */
export interface Signal<Name extends string = string, State = unknown> {
  /** What findings call it, and what turns it off. Close relatives share a name, and only one of them has state. */
  name: Name;
  reasons: Reasons;
  /** A step is only as stale as its freshest call. */
  weighCall?(call: CallFacts, step: StepFacts, state: State | undefined): Evidence | undefined;
  weighStep?(step: StepFacts, state: State | undefined): Evidence | undefined;
  nextState?(step: StepFacts, state: State | undefined, outcome: Outcome): State | undefined;
  text?: TextScorer;
}

export type Excused = Pick<Evidence, "reason" | "weight" | "remindOnly">;

/** A good reason to bring nothing new. Its evidence takes the place of whatever the signals found in the call. */
export interface Excuse {
  reasons: Reasons;
  weighCall(call: CallFacts, step: StepFacts): Excused | undefined;
}
