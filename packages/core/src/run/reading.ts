import type { Usage } from "../events.ts";
import { hasCeiling } from "../limits/budget.ts";
import type { Entry } from "./entry.ts";
import type { Evidence } from "./evidence.ts";
import {
  type Cursor,
  MessageList,
  type Placed,
  type Reach,
  type Reader,
  type Unread,
  withoutOpenStep,
} from "./message-list.ts";
import type { RunInfo } from "./options.ts";
import { escalate } from "./review.ts";
import { type Joined, StepJoiner } from "./steps.ts";

/** Where automated prompts keep a chat going, no person's message bounds a replay. No signal looks further back. */
const MAX_REPLAYED_STEPS = 256;

export interface ListOptions {
  /** A last step whose results have not all come is over all the same. */
  closesStep: boolean;
  /** In a replay: whether nobody has heard the verdict on the last step. Default: if the messages end with results. */
  isLastStepNew?: boolean | undefined;
}

/** Brings a run's evidence up to date with what its host shows: a list of messages, or entries one by one. */
export class Reading<Message, Info extends RunInfo> {
  readonly list: MessageList<Message>;
  /** Until the run has planned a request or been given an entry, what it reads is a saved conversation. */
  isLive = false;
  /** What the adapter said of the latest response, for when its step is read. */
  received: { usage: Usage | undefined; at: number } | undefined;
  readonly #evidence: Evidence<Info>;
  readonly #now: () => number;
  readonly #joiner = new StepJoiner();
  /** The evidence came from `saved`, so it already holds what the messages' marks record. */
  #wasRestored: boolean;

  constructor(evidence: Evidence<Info>, reader: Reader<Message>, cursor: Cursor | undefined, now: () => number) {
    this.list = new MessageList(reader, cursor);
    this.#evidence = evidence;
    this.#now = now;
    this.#wasRestored = cursor !== undefined;
  }

  add(entries: Entry[]): void {
    this.isLive = true;
    for (const entry of entries) this.#takeLive(this.#joiner.add(entry));
  }

  closeStep(): void {
    this.#takeLive(this.#joiner.close());
  }

  /** Returns the responses that have come since the last reading. A replay gives none. */
  readList(messages: readonly Message[], { closesStep, isLastStepNew }: ListOptions): Placed[] {
    const unread = this.list.unread(messages) ?? this.#withoutCursor(messages);
    const placed = closesStep ? unread.placed : withoutOpenStep(unread.placed);
    const last = placed.at(-1);
    if (last) this.list.advanceTo(last, messages);

    const entries = placed.map(({ entry }) => entry);
    if (this.isLive) {
      this.add(entries);
      this.closeStep();
    } else {
      // A step that waits for its results shows that the one before it was judged at the time.
      this.replay(entries, isLastStepNew ?? (placed === unread.placed && entries.at(-1)?.type === "result"));
    }
    if (unread.wasCompacted) this.#evidence.observe({ type: "compaction" });
    return this.isLive || this.#wasRestored ? unread.placed.filter(({ entry }) => entry.type === "response") : [];
  }

  /** What follows the last step is news, such as a prompt that has yet to be answered. The rest was told at the time. */
  replay(entries: Entry[], isLastStepNew: boolean): void {
    const evidence = this.#evidence;
    const joined = [...entries.flatMap((entry) => this.#joiner.add(entry)), ...this.#joiner.close()];
    const lastStep = joined.findLastIndex(({ type }) => type === "step");
    const lastPrompt = joined.at(-1)?.type === "user" ? joined.length - 1 : joined.length;
    const firstNews = isLastStepNew && lastStep >= 0 ? lastStep : lastPrompt;
    try {
      for (const [index, next] of joined.entries()) {
        // A mark is saved with the next response. If the turn ended first there is none, so an escalation that followed
        // the stopped step is worked out again here.
        if (next.type === "user" && next.automated) escalate(evidence);
        evidence.isMuted = index < firstNews;
        evidence.take(next, this.#wasRestored);
      }
    } finally {
      evidence.isMuted = false;
    }
  }

  #withoutCursor(messages: readonly Message[]): Unread {
    const evidence = this.#evidence;
    if (this.list.cursor && this.isLive && !evidence.isFinished)
      return rewrittenInMidTurn(this.list.afterRewrite(messages));
    // Between runs, a person may have edited the conversation or gone back in it. It is replayed as it now stands.
    if (this.list.cursor) {
      this.isLive = false;
      this.#wasRestored = false;
      evidence.observe({ type: "user" });
    }
    return { placed: this.#recent(messages), wasCompacted: false };
  }

  #recent(messages: readonly Message[]): Placed[] {
    const { settings, core, record, fault } = this.#evidence;
    const { placed, stepsBefore } = this.list.recent(messages, this.#reach());
    core.skipSteps(stepsBefore);
    const earlierTask = this.list.promptBefore(placed[0]?.index ?? 0, messages);
    if (earlierTask) record.setTask(earlierTask);
    if (this.isLive || !isCutShort(placed)) return placed;
    const isCounted = placed.some(({ entry }) => entry.type === "response" && entry.mark?.spent);
    const cause = "the messages were trimmed or summarised, so";
    if (hasCeiling(settings.budget) && !isCounted) {
      fault("the budget", `${cause} what was spent before them cannot be counted`);
    }
    if (settings.limitsCalls) fault("maxIdentical", `${cause} a call that was made before them can be made again`);
    return placed;
  }

  /** Refusals and budgets count from a person's message, however long ago that was, or from the session's start. */
  #reach(): Reach {
    const { budget, limitsCalls } = this.#evidence.settings;
    const all = Number.POSITIVE_INFINITY;
    return {
      prompts: hasCeiling(budget) && budget.per === "session" ? all : 1,
      steps: hasCeiling(budget) || limitsCalls ? all : MAX_REPLAYED_STEPS,
    };
  }

  #takeLive(joined: Joined[]): void {
    for (const next of joined) {
      const { received } = this;
      if (next.type !== "step" || !received) {
        this.#evidence.take(next, true);
        continue;
      }
      this.received = undefined;
      const durationMs = next.durationMs ?? this.#now() - received.at;
      this.#evidence.take({ ...next, durationMs, usage: next.usage ?? received.usage }, true);
    }
  }
}

/** Whether steps of this turn may be missing: its prompt is gone, or a summary follows it. */
function isCutShort(placed: Placed[]): boolean {
  const [first, second] = placed.map(({ entry }) => entry.type).filter((type) => type !== "note");
  return first !== undefined && (first !== "user" || second === "compaction");
}

/** A list with no response left is the caller's own summary of the conversation, and not a person's new task. */
function rewrittenInMidTurn(unread: Unread): Unread {
  if (unread.placed[0]?.entry.type === "response") return unread;
  return { ...unread, placed: unread.placed.map((next) => ({ ...next, entry: { type: "compaction" } })) };
}
