// The state as plain JSON. A new field must be optional, or be filled in by early-version-2.ts. Any other change to a
// type that `StoredState` reaches needs a new version in snapshot.ts, a migration, and a fixture. A hash may change, since
// one that no longer matches only delays a verdict.
import { Listing } from "../memory/listing.ts";
import { type CallRecord, createLines, createParts, createSightings, type Memory } from "../memory/memory.ts";
import { type Packed, packKeys, unpackKeys } from "../memory/recent.ts";
import type { Intent } from "../signature/intent.ts";
import type { State } from "../state.ts";
import { createPhrases, createSentences, type Response } from "../text/response.ts";

export interface StoredState extends Omit<State, "memory" | "response"> {
  memory: StoredMemory;
  response?: StoredResponse | undefined;
}

interface StoredMemory extends Pick<Memory, "last" | "latestCalls" | "messageWords"> {
  recentCalls: StoredRecord[];
  seen: Packed;
  lines: Packed;
  parts?: Packed;
  listings: { result: number; packed: string }[];
  inherited?: { seen: Packed; untilStep: number } | undefined;
}

/** Without its field names, which would take as much space as the rest of it. */
type StoredRecord = [
  hashes: [
    step: number,
    tool: number,
    call: number,
    replay: number,
    result: number,
    failure: number,
    editTarget: number,
  ],
  intent: Intent,
  unchangedRuns: number,
  wordSketch: string,
  resultSketch: string,
  shape: [withoutNumbers: number, skeleton: number, ...numbers: number[]] | null,
  later?: [kind: number, isFirstSuccess: number, gist: number, ...readings: number[]],
];

export interface StoredResponse extends Omit<Response, "phrases" | "sentences"> {
  phrases: Packed;
  sentences: Packed;
}

export function encodeState({ memory, response, ...plain }: State): StoredState {
  const { seen, lines, parts, listings, inherited, recentCalls, ...plainMemory } = memory;
  return {
    ...plain,
    memory: {
      seen: seen.pack(),
      lines: lines.pack(),
      parts: parts.pack(),
      listings: listings.map((listing) => ({ result: listing.result, packed: listing.pack() })),
      inherited: inherited && { ...inherited, seen: inherited.seen.pack() },
      recentCalls: recentCalls.map(encodeRecord),
      ...plainMemory,
    },
    response: response && { ...response, phrases: response.phrases.pack(), sentences: response.sentences.pack() },
  };
}

export function decodeState({ memory, response, ...plain }: StoredState): State {
  const { seen, lines, parts, listings, inherited, recentCalls, ...plainMemory } = memory;
  return {
    ...plain,
    memory: {
      seen: createSightings(seen),
      lines: createLines(lines),
      parts: createParts(parts),
      listings: listings.map(({ result, packed }) => new Listing(result, { packed })),
      inherited: inherited && { ...inherited, seen: createSightings(inherited.seen) },
      recentCalls: recentCalls.map(decodeRecord),
      ...plainMemory,
    },
    response: response && {
      ...response,
      phrases: createPhrases(response.phrases),
      sentences: createSentences(response.sentences),
    },
  };
}

function encodeRecord(record: CallRecord): StoredRecord {
  const { step, tool, call, replay, result, failure, editTarget, intent, unchangedRuns } = record;
  const { wordSketch, resultSketch, shape, gist, readings } = record.details;
  return [
    [step, tool, call, replay, result, failure, editTarget],
    intent,
    unchangedRuns,
    packKeys(wordSketch),
    packKeys(resultSketch),
    shape ? [shape.withoutNumbers, shape.skeleton, ...shape.numbers] : null,
    [record.kind, Number(record.isFirstSuccess), gist, ...readings],
  ];
}

function decodeRecord([
  hashes,
  intent,
  unchangedRuns,
  words,
  resultParts,
  storedShape,
  later,
]: StoredRecord): CallRecord {
  const [step, tool, call, replay, result, failure, editTarget] = hashes;
  const [withoutNumbers = 0, skeleton = 0, ...numbers] = storedShape ?? [];
  const shape = storedShape ? { withoutNumbers, skeleton, numbers } : undefined;
  const [kind = tool, firstSuccess = 0, gist = 0, ...readings] = later ?? [];
  const details = { wordSketch: unpackKeys(words), resultSketch: unpackKeys(resultParts), shape, readings, gist };
  const isFirstSuccess = firstSuccess === 1;
  return {
    step,
    tool,
    kind,
    call,
    replay,
    result,
    failure,
    editTarget,
    intent,
    unchangedRuns,
    isFirstSuccess,
    details,
  };
}
