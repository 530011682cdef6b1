import type { StepEvent } from "../events.ts";
import type { SignalName } from "../signals/index.ts";
import type { Finding, Intervention, Language, StuckReport } from "../verdict.ts";

export interface ToolOptions {
  /** Top-level arguments that do not tell two calls apart. */
  ignoreArguments?: readonly string[] | undefined;
  /** Fields of the result, up to six levels deep, that do not tell two results apart. */
  ignoreResultFields?: readonly string[] | undefined;
  /** Replaces `compareResults` for this tool. */
  compareResults?: boolean | undefined;
  /** `true`: calls of this tool are deliberate waits. `false`: they never are. Default: judged call by call. */
  waiting?: boolean | undefined;
  /** Replaces `stopAt` for loops of this tool. */
  stopAt?: number | undefined;
  /**
   * Once this many identical calls have been made since a person last wrote, the next is refused before it runs.
   * Copies inside one step count, and calls that plainly failed do not. A shell command may run again after a change,
   * such as an edit or a commit. Default: no limit.
   */
  maxIdentical?: number | undefined;
}

/** Ceilings on what a run may spend. There is one warning near a ceiling, and then a stop. */
export interface Budget {
  steps?: number | undefined;
  /** The sum of the steps' `usage.tokens`. */
  tokens?: number | undefined;
  /** The sum of the steps' `usage.cost`, in dollars. */
  cost?: number | undefined;
  /** `"prompt"` (default): a person's message renews the budget. `"session"`: nothing does. */
  per?: "prompt" | "session" | undefined;
}

/** Fixed text, or a function that writes it. A function that returns nothing keeps the built-in text. */
export type OwnText<About> = string | ((about: About) => string | undefined) | undefined;

/** The caller's own words, in any language. `message` is the built-in text. */
export interface OwnWording {
  /** For the model: a reminder, or what it reads after a cut. */
  reminder?: OwnText<{ finding: Finding; message: string }>;
  /** For the model: the request for its last answer. */
  stop?: OwnText<{ finding: Finding; message: string }>;
  /** For the model: the result of a call that was refused. */
  refusal?: OwnText<{ finding: Finding; message: string }>;
  /** For a person: what `formatReport` returns. */
  report?: OwnText<{ finding: Finding; report: StuckReport }>;
}

/** A signal of the caller's own. Its findings have the signal `"custom"` and the reason `"custom:<name>"`. */
export interface CustomSignal<State = unknown> {
  /** Up to 64 letters, digits and `_.:/-`. */
  name: string;
  /** One sentence that says what was noticed, for reminders and the report. */
  message?: string | undefined;
  /**
   * Judges each step, and must not change it. `weight` is what the step adds to the count: 1 for a sure repeat, less
   * for a doubtful one, and 0 or nothing for no objection. `state` comes back with the next step. It must be plain
   * JSON, starts as `undefined`, and is cleared with the rest of the evidence.
   */
  step(
    step: StepEvent,
    state: State | undefined,
  ): { weight?: number | undefined; state?: State | undefined } | undefined;
}

/** A pattern that a person stopped. It holds no arguments and no output. */
export interface HistoryEntry {
  /** One of `GuardStatus.stoppedPatterns`. */
  pattern: string;
  /** How often it was stopped. */
  count: number;
  /** When it was last stopped, in ISO 8601. */
  stoppedAt: string;
}

/** The options that a config file can hold. */
export interface ConfigOptions {
  /**
   * `"remind"` never cuts, stops or asks. `"observe"` always continues, and tells `onVerdict` what it would have
   * done. `"off"` does nothing at all. Default: `"stop"`.
   */
  mode?: "stop" | "remind" | "observe" | "off" | undefined;
  /** Counts at which the model is reminded. Default: `[3, 5, 8]`. */
  thresholds?: readonly number[] | undefined;
  /** Count at which the run is stopped. Default: 10, or the last threshold + 2 if that is larger. */
  stopAt?: number | undefined;
  /** Tools to track: names such as `mcp__*`, or commands such as `bash(git *)`. Default, and when empty: all. */
  include?: readonly string[] | undefined;
  /** Tools or commands to leave out. An untracked call neither counts nor breaks a streak. */
  exclude?: readonly string[] | undefined;
  /** `false` makes `repeat` count only consecutive identical calls, whatever they return. Default: `true`. */
  compareResults?: boolean | undefined;
  /** Default: all on. */
  signals?: { readonly [Name in SignalName]?: boolean | undefined } | undefined;
  /** By tool name or command, as in `include`. Where several match, later ones win, setting by setting. */
  tools?: Readonly<Record<string, ToolOptions>> | undefined;
  /** Default: none. */
  budget?: Budget | undefined;
  /** How an adapter hands a reminder to the model: at the end of the step's last result (default), or as a message. */
  deliver?: "result" | "message" | undefined;
  /** For reminders and reports; detection works in any language. Default: `"en"`. */
  language?: Language | undefined;
  /** Replaces the built-in reminders and report. */
  wording?: OwnWording | undefined;
}

export interface GuardOptions extends ConfigOptions {
  /** Patterns stopped before, already loaded and not expired. */
  history?: readonly HistoryEntry[] | undefined;
  /** Signals of the caller's own, which climb the same ladder as the built-in ones. */
  customSignals?: readonly CustomSignal[] | undefined;
  /** Called for every verdict but `continue`. */
  onVerdict?: ((verdict: Intervention) => unknown) | undefined;
  /** Called once for each kind of fault inside the guard. Default: `console.warn`. */
  onError?: ((error: Error) => unknown) | undefined;
}
