import type { Mark, Note } from "../run/mark.ts";
import { hashText } from "../signature/hash.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Verdict } from "../verdict.ts";
import type { StepExcerpt } from "./judge.ts";

export type Stop = Extract<Verdict, { action: "stop" }>;

/**
 * A stop passes through these stages in order, and can be lifted in the first two.
 *
 * - `proposed`: the rules want it, but the judge or an escalation may yet lift it.
 * - `open`: it stands, and a person has yet to be asked.
 * - `final`: nobody has lifted it.
 * - `lastAnswer`: the model has been asked for its answer so far.
 * - `ended`: the model has had its say.
 */
type StopStage = "proposed" | "open" | "final" | "lastAnswer" | "ended";

/** All that a conversation knows beside the guard's own evidence. Plain JSON. */
export interface ConversationState {
  /** `isTold`: `onVerdict` has heard of it, or did in an earlier call. */
  stop?: { verdict: Stop; stage: StopStage; isTold: boolean } | undefined;
  /** Notes that the model has yet to be sent. Where each rides is settled when it is sent. */
  held: Omit<Note, "via">[];
  /** For the response that is due. It grows until that response has come, so a retried request is the same. */
  mark: Mark;
  /** The latest guidance that was sent since a person last wrote. */
  guidance?: Note | undefined;
  /** What the conversation ends with. A response that was cut is dropped, and changes nothing here. */
  endsWith: "prompt" | "results" | "reply";
  /** How many more steps the model of `escalate` takes. */
  escalatedSteps: number;
  /** The ways of lifting a stop that the present loop has used up. */
  reprieves: ("deliberate" | "escalated")[];
  failedTools: string[];
  /** Kept only when there is a judge. */
  judge: { task: string; steps: StepExcerpt[]; stepsSinceAsked: number; timesFoundStuck: number };
}

export function createConversationState(task = ""): ConversationState {
  return {
    held: [],
    mark: {},
    guidance: undefined,
    endsWith: "prompt",
    escalatedSteps: 0,
    reprieves: [],
    failedTools: [],
    judge: { task, steps: [], stepsSinceAsked: 0, timesFoundStuck: 0 },
  };
}

/** Plain JSON, for a host that keeps a conversation between processes. Only `version` is public. */
export interface SavedConversation {
  readonly version: number;
  readonly [key: string]: unknown;
}

const VERSION = 1;

/** As in a snapshot, the state travels as one string with a checksum, which finds any damage. */
export function saveConversation(state: ConversationState, snapshot: Snapshot): SavedConversation {
  const conversation = JSON.stringify(state);
  return { version: VERSION, conversation, checksum: hashText(conversation), snapshot };
}

interface Restored {
  state: ConversationState;
  snapshot?: unknown;
  /** Why what was saved could not be read. The conversation then starts afresh. */
  problem?: string;
}

/** Also takes a guard's bare snapshot, which is all that earlier releases saved. */
export function restoreConversation(saved: unknown): Restored {
  const { version, conversation, checksum, snapshot } = Object(saved);
  const state = createConversationState();
  if (conversation === undefined) return { state, snapshot: saved };
  if (version > VERSION)
    return { state, problem: `it has version ${version}, from a newer release of unloop; starting afresh` };
  if (typeof conversation !== "string" || hashText(conversation) !== checksum) {
    return { state, problem: "it is damaged; starting afresh" };
  }
  return { state: JSON.parse(conversation), snapshot };
}
