import type { Details } from "../signature/details.ts";
import type { Intent } from "../signature/intent.ts";
import { Listing } from "./listing.ts";
import { type Packed, RecentSet, type Sighting, Sightings } from "./recent.ts";

/** What is kept of each of the latest calls, to tell how like it a new one is. */
export interface CallRecord {
  step: number;
  tool: number;
  kind: number;
  call: number;
  replay: number;
  /** The `exact` hash of its result. */
  result: number;
  details: Details;
  /** The hash of its failure, or 0. */
  failure: number;
  intent: Intent;
  /** See `CallFacts.unchangedRuns`. */
  unchangedRuns: number;
  /** See `CallFacts.isFirstSuccess`. */
  isFirstSuccess: boolean;
  /** The file that it edited, or 0. */
  editTarget: number;
}

/** Sightings from a version 1 snapshot, under the hashes of that version. */
interface Inherited {
  seen: Sightings;
  /** The step after which they would have been forgotten anyway. */
  untilStep: number;
}

/** The last step at which each of these happened. Steps count over the guard's whole life, and 0 is never. */
export interface Milestones {
  /** A step brought something new. */
  news: number;
  /** A call brought something new. */
  work?: number;
  /** A step did something to the world, after which a rerun is an experiment. */
  change: number;
  edit?: number;
  /** A file was edited for the first time. */
  newFile?: number;
  /** A call passed the conversation to another agent. */
  handOff?: number;
  /** A reply said something new. */
  newReply?: number;
  pause: number;
  /** A repeated check said that its job was still running. */
  poll?: number;
  call: number;
  reply: number;
  /** Results from this step or before were lost to compaction. */
  compaction: number;
  /** A message arrived after this step. */
  message: number;
  /** An automated message that said something new arrived after this step. */
  newMessage: number;
  /** An automated message that only said to go on arrived after this step. */
  nudge?: number;
  /** An automated message that was new in its numbers, at least, arrived after this step. */
  newNumber?: number;
}

/** What has been seen since a person last wrote. */
export interface Memory {
  /** Each call, replay, result and failure. */
  seen: Sightings;
  /** The lines of recent results, and the words of recent replies. */
  lines: RecentSet;
  /** The parts of results that were read closely, and the arguments that may name targets. */
  parts: RecentSet;
  /** Oldest first. */
  recentCalls: CallRecord[];
  /** The prompt, then the latest new results. */
  listings: Listing[];
  last: Milestones;
  /** Hashes of the latest words of automated messages. They outlast the rest when such a message clears it. */
  messageWords?: number[] | undefined;
  /** The latest step with calls, as a whole. One with hundreds of calls pushes its own first calls out of `seen`. */
  latestCalls?: (Sighting & { hash: number }) | undefined;
  inherited?: Inherited | undefined;
}

// Sized so that a full snapshot stays under 64 KB.
export const createSightings = (packed?: Packed): Sightings => new Sightings(320, packed);
export const createLines = (packed?: Packed): RecentSet => new RecentSet(800, packed);
export const createParts = (packed?: Packed): RecentSet => new RecentSet(250, packed);

export function createMemory(step: number, prompt: string): Memory {
  return {
    seen: createSightings(),
    lines: createLines(),
    parts: createParts(),
    recentCalls: [],
    listings: [new Listing(0, { text: prompt })],
    last: { news: 0, change: 0, pause: 0, call: 0, reply: 0, compaction: 0, message: step, newMessage: -1 },
  };
}
