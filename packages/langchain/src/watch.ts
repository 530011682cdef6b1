import type { BaseMessage } from "@langchain/core/messages";
import type { AgentEvent, Decision, Verdict } from "@unloop/core";
import { createRun, type GuardedRun } from "@unloop/core/adapter";
import { type Cursor, cursorAtEnd, eventsSince } from "./cursor.ts";
import { toEvents } from "./events.ts";
import { addMark, type Mark, markOf } from "./mark.ts";
import type { CheckedOptions, LangChainRunInfo } from "./options.ts";

export type Stop = Extract<Verdict, { action: "stop" }>;

interface WatchSetup {
  info: LangChainRunInfo;
  cutsStop?: boolean;
  /** Where an earlier call left this conversation. */
  earlier?: { snapshot: unknown; cursor: Cursor } | undefined;
}

/**
 * One conversation under guard, for the length of one call. It reads each step from the next prompt, since only the
 * messages show every result: unknown tools and invalid arguments fire no tool callback.
 */
export class Watch {
  readonly run: GuardedRun;
  cursor: Cursor = {};
  /** What to tell the model after the prompt's last message. Like `stop`, it stands when the same prompt is retried. */
  notes: string[] = [];
  stop: Stop | undefined;
  #mark: Mark = {};
  #answered: Stop | undefined;
  #repliedAt: number | undefined;

  static async open(options: CheckedOptions, { earlier, ...setup }: WatchSetup, prompt: BaseMessage[]): Promise<Watch> {
    const unread = earlier && eventsSince(earlier.cursor, prompt);
    const events = unread ?? [...toEvents(prompt)];
    const live = firstLiveEvent(events);
    const snapshot = unread && earlier?.snapshot;
    const watch = new Watch(createRun(options, { ...setup, now: Date.now, snapshot, saved: events.slice(0, live) }));
    await watch.run.loadHistory();
    watch.#take(events.slice(live), prompt);
    return watch;
  }

  private constructor(run: GuardedRun) {
    this.run = run;
  }

  /** Reads what is new in the next prompt. Returns `false`, having done nothing, for another conversation's. */
  follow(prompt: BaseMessage[]): boolean {
    const events = eventsSince(this.cursor, prompt);
    if (events) this.#take(events, prompt);
    return events !== undefined;
  }

  /** Takes the model's reply. One with calls is judged later, with their results. */
  finish(reply: BaseMessage): void {
    addMark(reply, this.#mark);
    this.cursor.reply = reply.id;
    this.#repliedAt = Date.now();
    const [step] = [...toEvents([reply])].filter((event) => event.type === "step");
    if (step?.calls.length !== 0) return;
    const verdict = this.run.observe(step);
    if (verdict.action === "remind") addMark(reply, { owed: verdict.message });
    if (verdict.action === "stop") this.stop = verdict;
  }

  heed(verdict: Verdict): void {
    if (verdict.action === "stop") this.stop = verdict;
    else if (verdict.action !== "continue") this.#remind(verdict.message);
  }

  /** Puts the stop to a person, once, and lifts it if they say so. `word` turns their guidance into a note. */
  async handOver(ask: (stop: Stop) => Promise<Decision>, word = (text: string): string => text): Promise<void> {
    if (!this.stop || this.stop === this.#answered) return;
    const decision = await ask(this.stop);
    this.#answered = this.stop;
    if (decision.choice === "stop") return;
    this.stop = undefined;
    this.#mark.decision = decision.choice;
    if (decision.choice === "guide") this.notes.push(word(decision.text));
  }

  #take(events: AgentEvent[], prompt: BaseMessage[]): void {
    const cursor = cursorAtEnd(prompt);
    if (events.length > 0) this.#forget();
    else if (cursor.last !== this.cursor.last) this.notes = [];
    this.cursor = cursor;
    const durationMs = this.#repliedAt && Date.now() - this.#repliedAt;
    for (const event of events) {
      this.heed(this.run.observe(event.type === "step" ? { ...event, durationMs } : event));
      if (event.type === "user" && !event.automated) this.#forget();
    }
    if (
      events.length > 0 &&
      events.every((event) => (event.type === "user" ? event.automated : event.type !== "step"))
    ) {
      const { owed } = markOf(prompt.findLast((message) => message.type === "ai"));
      if (owed) this.#remind(owed);
    }
    // Drops whatever an earlier response streamed, if it failed or never became a step.
    this.run.observe({ type: "retry" });
  }

  #remind(message: string): void {
    this.notes.push(message);
    this.#mark.reminded = true;
  }

  #forget(): void {
    this.notes = [];
    this.stop = undefined;
    this.#mark = {};
  }
}

/** Earlier steps are replayed in silence. Only one whose results the model has yet to answer can still get a verdict. */
function firstLiveEvent(events: AgentEvent[]): number {
  const index = events.findLastIndex((event) => event.type === "step");
  const step = events[index];
  const isOver = step?.type !== "step" || step.calls.length === 0 || events.findLastIndex(isUser) > index;
  return isOver ? index + 1 : index;
}

function isUser(event: AgentEvent): boolean {
  return event.type === "user";
}
