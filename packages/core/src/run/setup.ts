import type { Reader } from "./message-list.ts";
import type { RunInfo } from "./options.ts";
import type { Writer } from "./place-notes.ts";
import type { AskModel } from "./review.ts";

/** How to read and write one host's messages. */
export interface Translation<Message> extends Reader<Message> {
  /** For `plan.messages`. A host that sends another list than it reads gives a writer to `plan.place` instead. */
  write?: Writer<Message> | undefined;
}

/** What an adapter says of its host and of this run. */
export interface RunSetup<Info extends RunInfo = RunInfo, Model = unknown> {
  /** Passed to the caller's callbacks. Default: a random `runId`. */
  info?: Info | undefined;
  /** Asks the judge. Without it a suspected stop stands, and its report says that it is a suspicion. */
  askModel?: AskModel<Model> | undefined;
  /** What `save` returned, perhaps in another process. */
  saved?: unknown;
  /** With a `saved` of version 1, which does not say so itself: the id of the last message that it has read. */
  lastReadId?: string | undefined;
  /** Ends every wait for the store, the judge or a person. It should include the host's own timeouts. */
  signal?: AbortSignal | undefined;
  /** Whether a stopped run asks the model for its answer so far. */
  lastAnswer?: boolean | undefined;
  /** For a host that cannot go on after a cut: the first cut is a stop, with a report. */
  cutsStop?: boolean | undefined;
  /** The run is dropped after one call of its host, so `finish` need not shorten the results that it holds. */
  isShortLived?: boolean | undefined;
  /** Default: `Date.now`. */
  now?: (() => number) | undefined;
}

export interface FinishOptions {
  /** The host's own limit ended the run, so no other model can take over. */
  atLimit?: boolean | undefined;
  /** For this call's waits, in place of the setup's. */
  signal?: AbortSignal | undefined;
}

export interface NextOptions {
  /** The names of the tools that the model can call. A reminder names untried ones, and a misspelt setting is found. */
  tools?: string[] | undefined;
  /** Other tools that can run, as from a script or once they are turned on. A setting may name them. */
  hiddenTools?: string[] | undefined;
  /** The host would fail before it could send another request after this one, so a run in a loop is ended now. */
  isLastRequest?: boolean | undefined;
  /** The reply must fit a schema. A last answer that did would pass for success, so none is asked for. */
  isStructured?: boolean | undefined;
  /** The model cannot be told anything yet, as when a provider still owes a result. A stop goes out all the same. */
  holdNotes?: boolean | undefined;
  /** For a run's first reading: whether nobody has heard the last step's verdict. Default: if it ends with results. */
  isLastStepNew?: boolean | undefined;
  /** For this call's waits, in place of the setup's. */
  signal?: AbortSignal | undefined;
}
