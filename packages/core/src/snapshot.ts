import * as v from "valibot";
import { SIGNAL_NAMES } from "./signals/index.ts";
import { pack } from "./signature/listing.ts";
import { excerptsOf } from "./state/attempts.ts";
import { createPhrases, createSentences } from "./state/response.ts";
import { createLines, createSeen, type State } from "./state/state.ts";

const VERSION = 1;

/** Plain JSON, under 64 KB. Only `version` is public. */
export interface Snapshot {
  readonly version: number;
  readonly [key: string]: unknown;
}

const number = v.pipe(v.number(), v.finite());
const numbers = v.array(number);
const text = v.string();
const flag = v.boolean();
const signal = v.picklist(SIGNAL_NAMES);

function packed<Collection>(
  form: RegExp,
  create: (generations: [string, string]) => Collection,
): v.GenericSchema<unknown, Collection> {
  const generation = v.pipe(text, v.regex(form));
  return v.pipe(v.tuple([generation, generation]), v.transform(create));
}
const SET = /^[\da-z]*$/;
const MAP = /^[\da-z: -]*$/;

const finding = v.object({
  signal,
  action: v.picklist(["remind", "cut", "stop"]),
  count: number,
  step: number,
  tools: v.array(text),
});

const report = v.object({
  difficulty: text,
  attempts: v.array(v.object({ action: text, count: number, outcome: text })),
  blocker: text,
  helpNeeded: text,
  language: v.optional(v.picklist(["en", "zh"])),
});

const tried = v.object({
  call: number,
  result: number,
  failed: flag,
  count: number,
  step: number,
  shown: v.object({ tool: text, input: text, outcome: text }),
});

const prose = v.object({
  pending: text,
  last: text,
  inFence: flag,
  line: v.picklist(["", "prose", "item", "data"]),
  scores: v.record(text, number),
});

const stateSchema: v.GenericSchema<unknown, State> = v.object({
  steps: number,
  findings: v.array(finding),
  memory: v.object({
    seen: packed(MAP, createSeen),
    lines: packed(SET, createLines),
    recentSteps: numbers,
    attempts: v.array(tried),
    listings: v.array(v.object({ result: number, text, packed: v.literal(true) })),
    loop: numbers,
    lastNewStep: number,
    lastChangeStep: number,
    lastSleepStep: number,
    lastCallStep: number,
    lastReplyStep: number,
    compactedStep: number,
    promptStep: number,
    score: number,
    staleSteps: number,
    remindedAt: number,
    reminders: number,
    strikes: number,
    streakCall: number,
    streak: number,
    lastSaid: text,
    stop: v.optional(finding),
    report: v.optional(report),
  }),
  response: v.optional(
    v.object({
      phrases: packed(SET, createPhrases),
      sentences: packed(SET, createSentences),
      text: prose,
      reasoning: prose,
      streamed: v.array(v.picklist(["text", "reasoning"])),
      found: v.optional(signal),
      ended: flag,
      cut: flag,
    }),
  ),
  allowed: numbers,
  stoppedPatterns: v.array(text),
  faults: v.array(text),
  wantsRepetition: flag,
  lastStepWasNew: flag,
});

export function takeSnapshot(state: State): Snapshot {
  state.memory.attempts.forEach(excerptsOf);
  state.memory.listings.forEach(pack);
  return JSON.parse(JSON.stringify({ version: VERSION, ...state }));
}

/** Throws an error that names the cause. */
export function restoreSnapshot(snapshot: unknown): State {
  const version = (snapshot as Partial<Snapshot>).version;
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`it has version ${version}, from a newer release of unloop; starting afresh`);
  }
  const result = v.safeParse(stateSchema, snapshot, { abortEarly: true });
  if (version === VERSION && result.success) return result.output;
  const place = (result.issues && v.getDotPath(result.issues[0])) ?? "version";
  throw new Error(`it is damaged at ${place}; starting afresh`);
}
