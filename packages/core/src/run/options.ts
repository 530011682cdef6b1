import type { GuardOptions } from "../options/types.ts";
import type { Intervention, StuckReport } from "../verdict.ts";
import type { Decision } from "./decision.ts";
import type { HistoryStore } from "./history.ts";

/** Which run a callback is about. An adapter may add what its host knows. */
export interface RunInfo {
  runId: string;
  threadId?: string | undefined;
}

export interface EscalateOptions<Model = unknown> {
  model: Model;
  /** How many steps it takes. Default: 3. */
  steps?: number | undefined;
}

export interface JudgeOptions<Model = unknown> {
  /** Default: the run's own. */
  model?: Model | undefined;
  /** Also look for loops that no signal sees, once in this many steps. Default: only before a stop. */
  every?: number | undefined;
  /** After this long the rules decide. Default: a minute. */
  timeoutMs?: number | undefined;
}

/** `Model` is whatever names a model in the host. */
export interface AdapterOptions<Info extends RunInfo = RunInfo, Model = unknown>
  extends Omit<GuardOptions, "onVerdict" | "onError"> {
  /**
   * Before a stop, another model takes the next steps. With progress the run returns to its own; otherwise it stops.
   */
  escalate?: EscalateOptions<Model> | undefined;
  /** Before a suspected stop, a model is asked whether the task needs the repetition. With `false` the rules decide. */
  judge?: JudgeOptions<Model> | false | undefined;
  /** Called for every verdict but `continue`; not while saved messages are replayed. */
  onVerdict?: ((verdict: Intervention, run: Info) => unknown) | undefined;
  /** Called once a run for each kind of fault inside the guard. Default: `console.warn`. */
  onError?: ((error: Error, run: Info) => unknown) | undefined;
  /**
   * Asks a person what to do about a stop; the run waits. Return nothing when nobody answered: the run then stops,
   * and its pattern is not remembered.
   */
  onStuck?: ((report: StuckReport, run: Info) => Decision | undefined | PromiseLike<Decision | undefined>) | undefined;
  /** How long the run waits for `onStuck` before it stops. Default: a day. */
  askTimeoutMs?: number | undefined;
  /** Where patterns that a person stopped are remembered. Needs `scope`. */
  store?: HistoryStore | undefined;
  /** Whose history this is, such as a user id. A run whose scope is `undefined` has none. */
  scope?: string | ((run: Info) => string | undefined | PromiseLike<string | undefined>) | undefined;
}

/** For a host in which a person stops a run by aborting it. */
export interface InterruptOptions {
  /** Whether an abort with this reason means that a person stopped the run. Default: none does. */
  isInterrupt?: ((reason: unknown) => boolean) | undefined;
}
