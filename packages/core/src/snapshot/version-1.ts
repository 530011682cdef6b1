import type { Loop } from "../ladder/loop.ts";
import { createFrames } from "../memory/frames.ts";
import { createSightings } from "../memory/memory.ts";
import type { Packed } from "../memory/recent.ts";
import type { Streak } from "../signals/streak.ts";
import { combine } from "../signature/hash.ts";
import type { Finding, StuckReport } from "../verdict.ts";
import { usualReason } from "../wording/reminder.ts";
import type { StoredResponse, StoredState } from "./codec.ts";
import { withCertainty } from "./early-version-2.ts";

type Version1Finding = Omit<Finding, "reason" | "certainty" | "sinceStep" | "times">;

interface Version1Attempt {
  call: number;
  result: number;
  failed: boolean;
  count: number;
  step: number;
  shown: { tool: string; input: string; outcome: string };
}

interface Version1Memory {
  seen: Packed;
  lines: Packed;
  attempts: Version1Attempt[];
  listings: { result: number; text: string }[];
  loop: number[];
  lastNewStep: number;
  lastChangeStep: number;
  lastSleepStep: number;
  lastCallStep: number;
  lastReplyStep: number;
  compactedStep: number;
  promptStep: number;
  score: number;
  staleSteps: number;
  remindedAt: number;
  reminders: number;
  strikes: number;
  streak: number;
  lastSaid: string;
  stop?: Version1Finding;
  report?: StuckReport;
}

interface Version1State {
  steps: number;
  findings: Version1Finding[];
  memory: Version1Memory;
  response?: StoredResponse;
  allowed: number[];
  stoppedPatterns: string[];
  faults: string[];
  wantsRepetition: boolean;
  lastStepWasNew: boolean;
}

/** Version 1 kept about this many steps' hashes. */
const REMEMBERED_STEPS = 160;
/** Version 1 kept only that a prompt asked for repetition. This is as much as it then allowed. */
const REPETITIONS_ALLOWED = 145;

/**
 * Version 1 hashed results by other rules, so its sightings are kept apart, and calls are looked up in them under their
 * old hashes for as long as they matter.
 */
export function migrateVersion1(old: Version1State): StoredState {
  const { steps, memory } = old;
  const attempts = memory.attempts.filter(({ call }) => memory.loop.includes(call));
  return {
    steps,
    findings: old.findings.map(withReason),
    lastStep: { novelty: old.lastStepWasNew ? "new" : steps > 0 ? "stale" : "unknown" },
    frames: createFrames(),
    memory: {
      seen: ["", ""],
      lines: memory.lines,
      recentCalls: [],
      listings: memory.listings.map(({ result, text }) => ({ result, packed: text })),
      inherited: { seen: withCounts(memory), untilStep: steps + REMEMBERED_STEPS },
      last: {
        news: memory.lastNewStep,
        change: memory.lastChangeStep,
        pause: memory.lastSleepStep,
        call: memory.lastCallStep,
        reply: memory.lastReplyStep,
        compaction: memory.compactedStep,
        message: memory.promptStep,
        newMessage: -1,
      },
    },
    signals: { cycle: memory.staleSteps, ...(memory.streak > 0 && { repeat: streakOf(memory) }) },
    ladder: {
      loops: memory.score > 0 || memory.remindedAt > 0 ? [loopOf(old)] : [],
      attempts: attempts.map(({ shown, ...tried }) => ({ ...tried, ...shown, firstStep: 0 })),
      strikes: memory.strikes,
      firstStrikeStep: Math.max(1, steps + 1 - memory.strikes),
      lastSaid: memory.lastSaid,
      graceSteps: 0,
      stop: memory.stop && withReason(memory.stop),
      report: memory.report,
    },
    response: old.response,
    allowed: old.allowed,
    stoppedPatterns: old.stoppedPatterns,
    faults: old.faults,
    repetitionsAskedFor: old.wantsRepetition ? REPETITIONS_ALLOWED : 0,
  };
}

/**
 * Version 1 did not say where a loop began. Each step added at most one to the count, so it began no later than this.
 */
function withReason(finding: Version1Finding): Finding {
  const sinceStep = Math.max(1, finding.step + 1 - finding.count);
  return withCertainty({ ...finding, reason: usualReason(finding.signal), sinceStep });
}

function loopOf({ steps, memory, findings, lastStepWasNew }: Version1State): Loop {
  const { score, staleSteps, remindedAt, reminders } = memory;
  // Only a wait raised the score without counting as a stale step.
  const isWait = staleSteps === 0 && !lastStepWasNew && score > 0;
  const since = Math.max(1, Math.min(memory.lastNewStep, steps - Math.floor(score)));
  const signal = findings.at(-1)?.signal ?? "repeat";
  const why = { signal, reason: usualReason(signal) };
  return {
    since,
    last: steps,
    isWait,
    score,
    staleSteps,
    remindedAt,
    reminders,
    calls: [{ replay: 0, patterns: memory.loop }],
    why,
  };
}

function streakOf({ streak, lastCallStep }: Version1Memory): Streak {
  return { times: streak, step: lastCallStep };
}

/** Version 1 counted only its latest calls, in its attempts. */
function withCounts({ seen, attempts }: Version1Memory): Packed {
  const sightings = createSightings(seen);
  for (const { call, result, count, step } of attempts) {
    for (const hash of [call, combine(call, result)]) sightings.set(hash, { step, times: count });
  }
  return sightings.pack();
}
