import type { AgentEvent, PendingCall, StepEvent } from "../events.ts";
import { callBack, type Fault } from "../faults.ts";
import { createGuard, type Guard, type OpenGuard, openGuard } from "../guard.ts";
import { JudgeRecord } from "../judge/record.ts";
import { resolveSettings, type Settings } from "../options/settings.ts";
import type { CheckResult, Intervention } from "../verdict.ts";
import { eventsOfMark, type Mark, notesOf } from "./mark.ts";
import type { AdapterOptions, RunInfo } from "./options.ts";
import { type LoopGuardResult, Told } from "./outcome.ts";
import type { Restored, RunState } from "./state.ts";
import type { Joined } from "./steps.ts";
import {
  afterFailedEscalation,
  afterLastAnswer,
  afterPrompt,
  afterReprieve,
  afterStep,
  holdReminder,
} from "./transitions.ts";

/** A guard, and what its verdicts have led to: the notes that wait for the model, and the stop in force. */
export class Evidence<Info extends RunInfo = RunInfo> {
  readonly options: AdapterOptions<Info>;
  readonly info: Info;
  readonly settings: Settings;
  readonly state: RunState;
  readonly core: OpenGuard;
  readonly fault: Fault;
  readonly record = new JudgeRecord();
  told = new Told();
  /** While saved messages are replayed, nothing is news. */
  isMuted = false;
  /** From the end of a run until the session goes on. */
  isFinished = false;
  /** The verdict that the guard has just called back with. In `observe` mode it does not return them. */
  #heard: Intervention | undefined;
  /** The last answer is no evidence, but a model that ran away three times may do so again. */
  #lastAnswerGuard: Guard | undefined;
  #isJustCompacted = false;

  constructor(options: AdapterOptions<Info>, info: Info, { state, snapshot, problem }: Restored, cutsStop?: boolean) {
    const { onError } = options;
    this.options = options;
    this.info = info;
    this.state = state;
    this.settings = resolveSettings({
      ...options,
      onVerdict: (verdict) => (this.#heard = verdict),
      onError: onError && ((error) => onError(error, info)),
    });
    this.settings.cutsStop = cutsStop;
    this.settings.remindsAtMessage = true;
    this.core = openGuard(this.settings, snapshot);
    this.fault = this.core.fault;
    if (problem) this.fault("the saved run", problem);
  }

  /** Takes what was read from the host. `isOwn`: this run was there, so it knows what marks and deltas record. */
  take(joined: Joined, isOwn: boolean): void {
    switch (joined.type) {
      case "mark":
        if (!isOwn) this.#replayMark(joined.mark);
        if (joined.mark.last) afterLastAnswer(this.state);
        return;
      case "pause":
      case "resume":
        this.#setPaused(joined.type === "pause");
        return;
      case "note":
        return;
      case "delta":
      case "decision":
      case "reprieve":
        if (!isOwn) this.observe(joined);
        return;
      case "step":
        this.#takeStep(joined, isOwn);
        return;
      default:
        this.observe(joined);
    }
  }

  /** Returns whether a verdict came that is carried out. */
  observe(event: AgentEvent): boolean {
    if (event.type === "compaction" && this.#isJustCompacted) return false;
    if (event.type === "compaction" || event.type === "step") this.#isJustCompacted = event.type === "compaction";
    this.#heard = undefined;
    this.core.guard.observe(event);
    this.#moveState(event);
    return this.#heard !== undefined && this.heed(this.#heard);
  }

  /** Returns whether the response is to end here. */
  observeDelta(delta: AgentEvent & { type: "delta" }): boolean {
    const stage = this.state.stop?.stage;
    if (stage !== "lastAnswer") return stage === undefined && this.observe(delta);
    this.#lastAnswerGuard ??= createGuard({ signals: this.options.signals });
    return this.#lastAnswerGuard.observe(delta).action !== "continue";
  }

  check(call: PendingCall): CheckResult {
    const { stop, isPaused } = this.state;
    if (isPaused) return { action: "allow" };
    // Not every provider can be told to call no tools.
    if (stop?.stage === "lastAnswer")
      return { action: "refuse", finding: stop.verdict.finding, message: stop.verdict.message };
    this.#heard = undefined;
    const answer = this.core.guard.check(call);
    if (this.#heard) this.tell(this.#heard);
    return answer;
  }

  /** Holds a reminder for the next request, or proposes a stop. Returns `false` where verdicts are not carried out. */
  heed(verdict: Intervention): boolean {
    const { state } = this;
    if (state.isPaused) return false;
    if (this.settings.mode === "observe") {
      if (verdict.action === "stop" && !this.isMuted) this.told.observedReport = verdict.report;
      this.tell(verdict);
      return false;
    }
    if (verdict.action === "stop") {
      state.stop = { verdict, stage: "proposed", isTold: this.isMuted };
      this.#lastAnswerGuard = undefined;
    } else {
      holdReminder(state, verdict.message);
      this.tell(verdict);
    }
    return true;
  }

  tell(verdict: Intervention): void {
    if (this.isMuted) return;
    this.told.list(verdict);
    callBack(
      () => this.options.onVerdict?.(verdict, this.info),
      (error) => this.fault("onVerdict", error),
    );
  }

  /** Lets a proposed stop stand, and tells `onVerdict` of it, once. */
  confirmStop(): void {
    const { stop } = this.state;
    if (stop?.stage === "proposed") stop.stage = "open";
    this.#tellStop();
  }

  #tellStop(): void {
    const { stop } = this.state;
    if (!stop) return;
    this.told.list(stop.verdict);
    if (stop.isTold) return;
    stop.isTold = true;
    this.tell(stop.verdict);
  }

  failEscalation(cause: unknown = "it gave no answer"): void {
    this.fault("the model of escalate", cause);
    afterFailedEscalation(this.state);
    this.confirmStop();
  }

  result(): LoopGuardResult {
    // A run can end before the judge is asked, and then the stop stands.
    this.#tellStop();
    const { stop, isPaused, escalatedStop } = this.state;
    const loop = stop || isPaused ? undefined : (this.core.loopReport() ?? escalatedStop);
    return this.told.result(stop, loop?.report, this.settings.mode === "observe");
  }

  #takeStep(step: StepEvent, isOwn: boolean): void {
    const { state, options } = this;
    const stage = state.stop?.stage;
    if (stage === "lastAnswer" || stage === "ended") {
      afterLastAnswer(state);
    } else if (isOwn) {
      const saysNothing = step.calls.length === 0 && !step.text?.trim();
      if (saysNothing && state.escalatedSteps > 0) this.failEscalation();
      else this.observe(step);
    } else {
      // A saved response shows that what was due before it has been done.
      state.held = [];
      if (options.judge && state.judge.stepsSinceAsked === options.judge.every) state.judge.stepsSinceAsked = 0;
      this.observe({ ...step, replayed: true });
    }
  }

  #replayMark(mark: Mark): void {
    for (const event of eventsOfMark(mark)) this.observe(event);
    if (mark.spent) this.core.setSpent(mark.spent);
    this.state.guidance = notesOf(mark).findLast(({ kind }) => kind === "guidance") ?? this.state.guidance;
  }

  #setPaused(isPaused: boolean): void {
    // Like a person's message, either change clears the evidence and whatever was due.
    this.state.isPaused = true;
    this.observe({ type: "user" });
    this.state.isPaused = isPaused;
  }

  #moveState(event: AgentEvent): void {
    const { state, record } = this;
    if (event.type === "step") {
      afterStep(state, event, this.core.guard.status);
      if (this.options.judge !== false) record.add(event);
    } else if (event.type === "user") {
      // What a person types in mid-turn starts no new run.
      if (this.isFinished || (!event.automated && state.endsWith !== "results")) this.told = new Told();
      this.isFinished = false;
      // A subagent, or a scheduled run, has no task but an automated one.
      const isTask = !event.automated || (!state.judge.task && !record.hasTask);
      if (isTask && this.options.judge !== false) record.setTask(event.text ?? "", state.judge.task);
      afterPrompt(state, event.automated === true);
    } else if (event.type === "reprieve") {
      const { type: _, ...reprieve } = event;
      afterReprieve(state, reprieve, this.options);
    } else if (event.type === "decision" && event.choice !== "stop") {
      state.stop = undefined;
    }
  }
}
