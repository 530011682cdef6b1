import type { AgentEvent, Finding, Intervention, LoopGuardResult, Verdict } from "@unloop/core";
import { createRun, type GuardedRun } from "@unloop/core/adapter";
import { untilAborted } from "./abort.ts";
import type { Marker } from "./marker.ts";
import type { Note } from "./notes.ts";
import type { LoopGuardOptions, LoopGuardRun } from "./options.ts";

export type Stop = Extract<Verdict, { action: "stop" }>;

/** Turns one call's verdicts into what its next response needs. The SDK keeps nothing between calls. */
export class Course {
  /** In force until a person says to go on. */
  stop: Stop | undefined;
  /** For the next response. */
  marker: Marker = {};
  readonly run: GuardedRun;
  readonly #info: LoopGuardRun;
  readonly #options: LoopGuardOptions;
  /** The last saved step and what follows it, unless a person has written since: the model has yet to hear of it. */
  readonly #tail: AgentEvent[];
  /** Not the run's own list, which also has those of the tail that an earlier call reported. */
  readonly #findings: Finding[] = [];
  #note: Note | undefined;
  #asked = false;
  #muted = false;

  constructor(options: LoopGuardOptions, info: LoopGuardRun, saved: AgentEvent[]) {
    const lastStep = saved.findLastIndex((event) => event.type === "step");
    const tailStart = lastStep > saved.findLastIndex(isPerson) ? lastStep : saved.length;
    this.#tail = saved.slice(tailStart);
    this.#info = info;
    this.#options = options;
    const onVerdict = (verdict: Intervention): unknown => {
      if (this.#muted) return undefined;
      this.#findings.push(verdict.finding);
      return options.onVerdict?.(verdict, info);
    };
    this.run = createRun<LoopGuardRun>(
      { ...options, onVerdict },
      { info, now: Date.now, saved: saved.slice(0, tailStart) },
    );
  }

  /** `isNew`: the last saved step got its results only after the call that made it, and so was never judged. */
  async resume(isNew: boolean): Promise<void> {
    try {
      this.#info.threadId = this.#options.threadId?.(this.#info);
    } catch (error) {
      this.run.fault("threadId", error);
    }
    await untilAborted(this.run.loadHistory(), this.#info.abortSignal);

    this.#muted = !isNew;
    for (const event of this.#tail.splice(0)) this.observe(event);
    if (this.#muted && this.stop) this.#findings.push(this.stop.finding);
    this.#muted = false;
  }

  observe(event: AgentEvent): Verdict {
    const verdict = this.run.observe(event);
    // A stopped conversation can always be continued. After an automated prompt, the evidence still stands.
    if (event.type === "user" && this.stop) this.stop = this.#note = undefined;
    if (isPerson(event) && this.#note?.kind === "reminder") this.#note = undefined;
    if (verdict.action === "continue") return verdict;
    this.#note = { text: verdict.message, kind: verdict.action === "stop" ? "stop" : "reminder" };
    if (verdict.action === "stop") {
      this.stop = verdict;
      this.#asked = false;
    }
    return verdict;
  }

  /** Puts a stop to `onStuck`, once. To be called only when the run has room to go on. */
  async ask(): Promise<void> {
    if (!this.stop || this.#asked) return;
    this.#asked = true;
    const decision = await untilAborted(this.run.ask(this.stop.report), this.#info.abortSignal);
    if (!decision || decision.choice === "stop") return;
    this.stop = undefined;
    this.marker.decision = decision.choice;
    this.#note = decision.choice === "guide" ? { text: decision.text, kind: "guidance" } : undefined;
  }

  /** What the model has to be told before its next response. */
  takeNote(): Note | undefined {
    const note = this.#note;
    this.#note = undefined;
    if (note?.kind === "reminder") this.marker.reminded = true;
    if (note?.kind === "stop") this.marker.last = true;
    return note;
  }

  result(): LoopGuardResult {
    const findings = [...this.#findings];
    return this.stop ? { stopped: true, findings, report: this.stop.report } : { stopped: false, findings };
  }
}

function isPerson(event: AgentEvent): boolean {
  return event.type === "user" && !event.automated;
}
