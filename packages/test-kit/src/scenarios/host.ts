import type { ConfigOptions, Decision } from "@unloop/core";
import type { Provider } from "../providers/protocol.ts";
import type { Script } from "../script.ts";

export interface Setup {
  /** The model server, for the provider client and for `runTool`. */
  url: string;
  /** Whose real client to use. */
  provider: Provider;
  /** The name of the run's own model. */
  model: string;
  /** The guard's option of this name. `model` is a name, on the same server. */
  escalate?: { model: string; steps?: number };
  /** Whose client the model of `escalate` needs. Default: `provider`. */
  escalateProvider?: Provider;
  /** The guard's option of this name. Without a `model`, the judge is the run's own. */
  judge?: false | { model?: string; every?: number; timeoutMs?: number };
  /** `false` runs the host with no guard at all. */
  guarded: boolean;
  options: ConfigOptions;
  /** The host's own limit on the model calls of one turn. Without it, leave room for 60. */
  maxSteps?: number;
  /** What a person answers at each stop, in order. Without it, nobody is there. */
  decisions?: Decision[];
  /** A scratch folder. Conversations given the same one share a store of history; without one there is none. */
  historyFolder?: string;
  /** The guard's option of this name, for that store. Without it, use one fixed scope. */
  scope?: () => Promise<string>;
  /** The caller's own code shortens each request, before the guard sees it. Apply it with `trimmed`. */
  trim?: Trim;
}

/** Given how many responses a conversation holds, says how many of the oldest to leave out, with their results. */
export type Trim = (responses: number) => number;

export interface Outcome {
  /** `loopGuard.outcome`, as the caller can learn it. With no guard, `"clear"`. */
  outcome: "clear" | "recovered" | "stuck" | "stopped";
  /** Whether the host's own way of ending tells the caller that the guard stopped the run. */
  stopped: boolean;
  /** The final text. */
  text: string;
  /** The formatted report of a run that is stuck or stopped, as the caller received it or the person was shown it. */
  report?: string | undefined;
  /** This turn's successful tool results, as the caller's own code sees them afterwards. */
  toolOutputs: string[];
  /** The signal of each finding in this turn, as the caller can learn it. */
  signals: string[];
  /** The message of each fault told to `onError`, or shown to the person in its place, since the turn before. */
  warnings: string[];
}

export interface Conversation {
  /** Sends a message in a new call on the saved messages, and runs to the end of the turn. */
  send(text: string, options?: { automated?: boolean }): Promise<Outcome>;
  /** For a host that keeps a conversation in memory between turns: starts it again from what it has saved. */
  restart?(): Promise<void>;
  close(): Promise<void>;
}

/** A host that lacks one of these must name it to a user who sets it: in an error, or in `warnings`. */
export type Option = "maxIdentical" | "budget.steps" | "budget.tokens" | "budget.cost" | "escalate" | "judge";

/** The fields of `Setup` that not every host has a place for, and a guard's sight of which tools a run has. */
type Ability = "maxSteps" | "decisions" | "scope" | "trim" | "escalateProvider" | "tool names";

export type Feature = Option | Ability;

/** A scenario that a host cannot pass. It is still run, and must fail in the way given. */
interface Exception {
  because: string;
  failsWith: RegExp;
}

/** A real host with a real provider client and the tools of `TOOLS`. */
export interface Host {
  name: string;
  /** What happens to a runaway response: cut and gone on from, cut and stopped, or judged once it is finished. */
  runaway: "continues" | "stops" | "judged";
  /** Whether a stop asks the model for a last answer. */
  wrapsUp: boolean;
  /** The providers whose clients the host is tested with. Scenarios that are not run for each one use the first. */
  providers: readonly [Provider, ...Provider[]];
  /** What the host cannot do, each with the reason. The scenarios that need it are left out. */
  lacks?: Partial<Record<Feature, string>>;
  /** By a part of a scenario's title. The titles of those run for each provider start with its name and a colon. */
  exceptions?: Record<string, Exception>;
  /** Answers the host's own requests that are no steps, such as for a title. */
  aside?: Script["aside"];
  /** Takes out of a request's body what differs between any two runs, such as a session id. */
  withoutNoise?(raw: string): string;
  open(setup: Setup): Promise<Conversation>;
}

export function has(host: Host, ...features: Feature[]): boolean {
  return features.every((feature) => !host.lacks?.[feature]);
}

/** Leaves out the oldest responses that `trim` asks for, and whatever stands between them and the next response. */
export function trimmed<Message>(
  messages: Message[],
  trim: Trim | undefined,
  isResponse: (message: Message) => boolean,
): Message[] {
  const responses = messages.flatMap((message, index) => (isResponse(message) ? [index] : []));
  const firstKept = responses[trim?.(responses.length) ?? 0];
  return firstKept === undefined ? messages : [...messages.slice(0, responses[0]), ...messages.slice(firstKept)];
}
