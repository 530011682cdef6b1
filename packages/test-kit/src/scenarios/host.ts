import type { ConfigOptions, Decision } from "@unloop/core";

export interface Setup {
  /** The model server, for the provider client and for `runTool`. */
  url: string;
  /** `false` runs the host with no guard at all. */
  guarded: boolean;
  options: ConfigOptions;
  /** What a person answers at each stop, in order. Without it, nobody is there. */
  decisions?: Decision[];
  /** A scratch folder. Conversations given the same one share a history; without one there is none. */
  historyFolder?: string;
}

export interface Outcome {
  /** Whether the host's own way of ending tells the caller that the guard stopped the run. */
  stopped: boolean;
  /** The final text. */
  text: string;
  /** The formatted report, as the caller received it. */
  report?: string | undefined;
  /** This turn's successful tool results, as the caller's own code sees them afterwards. */
  toolOutputs: string[];
  /** The signal of each finding in this turn, as the caller can learn it. */
  signals: string[];
}

export interface Conversation {
  /** Sends a message, and runs to the end of the turn, with room for at least 40 steps. */
  send(text: string, options?: { automated?: boolean }): Promise<Outcome>;
  close(): Promise<void>;
}

/** A real host with a real provider client and the tools of `TOOLS`. */
export interface Host {
  name: string;
  /** What happens to a runaway response: cut and gone on from, cut and stopped, or judged once it is finished. */
  runaway: "continues" | "stops" | "judged";
  /** Whether a stop asks the model for a last answer. */
  wrapsUp: boolean;
  /** Documented exception: a reminder is gone from the requests of the next turn. */
  remindersLastOneTurn?: boolean;
  open(setup: Setup): Promise<Conversation>;
}
