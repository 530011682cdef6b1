import type { StepExcerpt } from "../judge/question.ts";
import { hashText } from "../signature/hash.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Verdict } from "../verdict.ts";
import type { Mark, Note } from "./mark.ts";
import type { Cursor } from "./message-list.ts";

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

export interface StopInForce {
  verdict: Stop;
  stage: StopStage;
  /** `onVerdict` has heard of it, or did in an earlier call. */
  isTold: boolean;
  /** The host's own limit was about to end the run. */
  isAtLimit?: true;
}

/** All that a run knows beside the guard's own evidence. Plain JSON. */
export interface RunState {
  stop?: StopInForce | undefined;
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
  /** The stop that an escalation lifted, until that has brought progress. It comes back if the other model fails. */
  escalatedStop?: Stop | undefined;
  /** The ways in which a stop of the present loop has been lifted. */
  reprieves: ("deliberate" | "escalated")[];
  failedTools: string[];
  judge: JudgeState;
  isPaused?: boolean | undefined;
}

interface JudgeState {
  task: string;
  steps: StepExcerpt[];
  stepsSinceAsked: number;
  timesFoundStuck: number;
}

/** What a person's message starts afresh. */
export function createRunState(): RunState {
  return {
    stop: undefined,
    held: [],
    mark: {},
    guidance: undefined,
    endsWith: "prompt",
    escalatedSteps: 0,
    escalatedStop: undefined,
    reprieves: [],
    failedTools: [],
    judge: { task: "", steps: [], stepsSinceAsked: 0, timesFoundStuck: 0 },
  };
}

/** Plain JSON, for a host that keeps a run between processes. Only `version` is public. */
export interface SavedRun {
  readonly version: number;
  readonly [key: string]: unknown;
}

/** A mark that the host has nowhere to save. `key` is that of the response which stood at `index`. */
export interface KeptMark {
  index: number;
  key: string;
  mark: Mark;
}

/** Where the run is in its host's messages. */
interface Place {
  cursor?: Cursor | undefined;
  keptMarks?: KeptMark[] | undefined;
}

/** Version 2 added the place and some optional fields of the state, so version 1 reads as it is. */
const VERSION = 2;

/** As in a snapshot, the state travels as one string with a checksum, which finds any damage. */
export function saveRun(state: RunState, snapshot: Snapshot, { cursor, keptMarks }: Place): SavedRun {
  const conversation = JSON.stringify({ ...state, cursor, keptMarks });
  return { version: VERSION, conversation, checksum: hashText(conversation), snapshot };
}

export interface Restored extends Place {
  state: RunState;
  snapshot?: unknown;
  /** Why what was saved could not be read. The run then starts afresh. */
  problem?: string;
}

/** Also takes a guard's bare snapshot, which is all that the first release saved. */
export function restoreRun(saved: unknown): Restored {
  const { version, conversation, checksum, snapshot } = Object(saved);
  const fresh = createRunState();
  if (conversation === undefined) return { state: fresh, snapshot: saved };
  if (version > VERSION) {
    return { state: fresh, problem: `it has version ${version}, from a newer release of unloop; starting afresh` };
  }
  if (typeof conversation !== "string" || hashText(conversation) !== checksum) {
    return { state: fresh, problem: "it is damaged; starting afresh" };
  }
  const { cursor, keptMarks, ...state } = JSON.parse(conversation);
  // Stops of version 1 say nothing of their certainty, and were never put to a judge by default.
  if (state.stop) state.stop.verdict.finding.certainty ??= "proven";
  return { state, snapshot, cursor, keptMarks };
}
