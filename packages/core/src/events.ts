export interface ToolCall {
  tool: string;
  input: unknown;
  /** `undefined` means that no result came, which is no evidence. A tool that returns nothing gives `null`. */
  output: unknown;
  /** The id that `guard.check` was given. With it, a limit holds for a tool that changes its arguments as it runs. */
  id?: string | undefined;
  isError?: boolean | undefined;
  /** `guard.check` refused this call, so it did not run. A failed call that is over its limit is taken as refused. */
  refused?: boolean | undefined;
  /** Calls that this one made itself, as a script does. Only `maxIdentical` reads them. */
  nested?: ToolCall[] | undefined;
}

/** A call that has not run yet. */
export interface PendingCall {
  tool: string;
  input: unknown;
  /** The host's id for the call. With it, asking twice about one call does not count as two calls. */
  id?: string | undefined;
}

/** What was spent. Only `budget` reads it. */
export interface Usage {
  /** Input, cached or not, and output. */
  tokens?: number | undefined;
  cost?: number | undefined;
}

/** One model turn with all its calls and results. Text already seen as deltas is not counted twice. */
export interface StepEvent {
  type: "step";
  text?: string | undefined;
  reasoning?: string | undefined;
  /** How long the step's tools ran. A call that blocks for long is a wait. */
  durationMs?: number | undefined;
  usage?: Usage | undefined;
  /** The step was rebuilt from saved messages, so it is no fault if its `usage` is missing. */
  replayed?: boolean | undefined;
  calls: ToolCall[];
}

export type Channel = "text" | "reasoning";

export type AgentEvent =
  | StepEvent
  /** A piece of the response being streamed. After a cut, the next delta starts a new response. */
  | { type: "delta"; channel: Channel; text: string }
  /**
   * A person's message clears the evidence. An automated one clears it only after a turn that made calls and ended
   * with no finding (a heartbeat), and not if it merely says to go on.
   */
  | { type: "user"; text?: string | undefined; automated?: boolean | undefined }
  /** What was spent outside any step, as by a judge or a subagent. It is a stop if it reaches a budget's ceiling. */
  | { type: "usage"; usage: Usage }
  /** The unfinished response is discarded. */
  | { type: "retry" }
  /** A person's answer to a stop. */
  | {
      type: "decision";
      choice: "guide" | "allow" | "stop";
      text?: string | undefined;
      /** A program wrote the guidance, so it does not renew the limits. */
      automated?: boolean | undefined;
      /** With `allow`: the loop gets one more ladder's worth of steps, with no reminder, and is then stopped again. */
      once?: boolean | undefined;
    }
  /** The model has lost earlier results and may read them again, once. */
  | { type: "compaction" }
  /** The application knows of progress that the results do not show. It clears the evidence. */
  | { type: "progress" }
  /** The tools that the model can call from now on. A proven loop's reminder names a few that it has not tried. */
  | { type: "tools"; names: string[] }
  /** A person stopped the run. */
  | { type: "interrupt" }
  /** The host's own limit leaves no room for another step. A run that is in a loop and was reminded is stopped now. */
  | { type: "limit" }
  | ({ type: "reprieve" } & Reprieve);

/** A stop is lifted. */
export type Reprieve =
  /**
   * A judge has called the steps deliberate, so the loop is left alone until its count has doubled. Once it has lasted
   * as long as a wait may, this is ignored and the stop stands.
   */
  | { kind: "deliberate" }
  /** Another model takes the next steps. If none of them brings anything new, the last is a stop. */
  | { kind: "escalated"; steps: number };
