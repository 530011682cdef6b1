import type { Channel, PendingCall } from "../events.ts";
import { withOwnReport } from "../limits/own-wording.ts";
import type { CheckResult, GuardStatus, StuckReport } from "../verdict.ts";
import { type Decision, readDecision } from "./decision.ts";
import type { Entry } from "./entry.ts";
import { Evidence } from "./evidence.ts";
import { KeptMarks } from "./kept-marks.ts";
import { subagentMessage } from "./note-text.ts";
import type { AdapterOptions, InterruptOptions, RunInfo } from "./options.ts";
import type { LoopGuardResult } from "./outcome.ts";
import { placeNotes, type Writer } from "./place-notes.ts";
import type { Plan, Received } from "./plan.ts";
import { Planner } from "./planner.ts";
import { type ListOptions, Reading } from "./reading.ts";
import { askPerson, consultJudge, escalate, isForJudge, stopAtLimit } from "./review.ts";
import { loadHistory, rememberStopped } from "./scoped-history.ts";
import type { FinishOptions, NextOptions, RunSetup, Translation } from "./setup.ts";
import { restoreRun, type SavedRun, type Stop, saveRun } from "./state.ts";
import { takeToolNames } from "./tool-names.ts";
import { afterDecision } from "./transitions.ts";
import { withholdErrors } from "./withhold.ts";

/**
 * Guards one run, or one session of runs. Call `next` before each request and do what it says, save the plan's mark with
 * the response, and call `finish` when the host ends the run. A host that sends events passes them to `add`, and gives
 * no method any messages. No method throws or rejects.
 */
export class Run<Message = unknown, Info extends RunInfo = RunInfo, Model = unknown> {
  readonly #write: Writer<Message> | undefined;
  readonly #setup: RunSetup<Info, Model>;
  readonly #now: () => number;
  readonly #evidence: Evidence<Info>;
  readonly #reading: Reading<Message, Info>;
  readonly #planner: Planner<Message, Info, Model>;
  readonly #keptMarks: KeptMarks<Message>;
  #hasLoadedHistory = false;
  /** Hosts may call again while the judge or a person is being asked, and must then get the same answer. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(translation: Translation<Message>, options: AdapterOptions<Info, Model>, setup: RunSetup<Info, Model>) {
    const { info = { runId: crypto.randomUUID() } as Info, now = Date.now, lastReadId } = setup;
    const restored = restoreRun(setup.saved);
    const cursor = restored.cursor ?? (lastReadId === undefined || restored.problem ? undefined : { key: lastReadId });
    this.#write = translation.write;
    this.#setup = setup;
    this.#now = now;
    this.#evidence = new Evidence(options, info, restored, setup.cutsStop);
    this.#reading = new Reading(this.#evidence, translation, cursor, now);
    this.#planner = new Planner(this.#evidence);
    this.#keptMarks = new KeptMarks(this.#reading.list, restored);
  }

  /** Reads what is new in `messages`, lets the judge, another model or a person lift a stop, and plans the request. */
  next(messages?: readonly Message[], options: NextOptions = {}): Promise<Plan<Message, Model>> {
    const evidence = this.#evidence;
    const { signal = this.#setup.signal } = options;
    return this.#inTurn(async () => {
      if (!this.#hasLoadedHistory) await this.loadHistory(signal);
      this.#readForRequest(messages, options);
      await consultJudge(evidence, this.#setup.askModel, signal);
      if (!options.isLastRequest) escalate(evidence);
      evidence.confirmStop();
      const answer = await askPerson(evidence, signal);
      if (answer !== undefined) await this.decide(answer);
      return this.#makePlan(messages, options);
    });
  }

  /** `next` for a host that cannot wait. There is then no history and no judge, and nobody is asked. */
  nextNow(messages?: readonly Message[], options: NextOptions = {}): Plan<Message, Model> {
    this.#readForRequest(messages, options);
    if (!options.isLastRequest) escalate(this.#evidence);
    return this.#makePlan(messages, options);
  }

  /** For a request that is no step, such as for a summary: its messages, with the notes that the model has seen. */
  withEarlierNotes<Sent>(messages: Sent[], writer: Writer<Sent>): Sent[] {
    const request = { notes: [], isEscalated: false };
    return this.#safely(() => placeNotes(messages, request, writer), "placing a note") ?? messages;
  }

  /** Asks whether a call may run. A call that was approved may run before any request: give the messages then. */
  check(call: PendingCall, messages?: readonly Message[]): CheckResult {
    if (messages) this.#read(messages, { closesStep: false });
    return this.#evidence.check(call);
  }

  /** Takes a piece of the response that streams. On `true`, end the stream, drop the response and call `next`. */
  delta(channel: Channel, text: string): boolean {
    const isCut = this.#evidence.observeDelta({ type: "delta", channel, text });
    if (isCut) this.#planner.cut();
    return isCut;
  }

  /**
   * For a host that sees a response, or a request's error, before its caller does. On `false`, drop it and call `next`:
   * it was a last answer that is none, or the model of `escalate` failed. Pass on an abort without asking.
   */
  received(response: Received): boolean {
    const isKept = this.#planner.received(response);
    if (!isKept || !("error" in response)) this.#planner.awaited = undefined;
    if (isKept && !("error" in response)) this.#reading.received = { usage: response.usage, at: this.#now() };
    return isKept;
  }

  /**
   * Reads the run's last steps, and gives the outcome. A stop that they earn goes to the judge, but to no person: a host
   * that could go on after all calls `next`. A later prompt starts the session's next run.
   */
  finish(messages?: readonly Message[], options: FinishOptions = {}): Promise<LoopGuardResult> {
    const evidence = this.#evidence;
    const { signal = this.#setup.signal, atLimit } = options;
    return this.#inTurn(async () => {
      this.#read(messages, { closesStep: false, isLastStepNew: false });
      const isUnanswered = this.#planner.awaited?.model !== undefined && evidence.state.escalatedSteps > 0;
      this.#planner.awaited = undefined;
      if (isUnanswered && !signal?.aborted && !atLimit) evidence.failEscalation();
      if (evidence.state.stop) await consultJudge(evidence, this.#setup.askModel, signal);
      if (!atLimit) escalate(evidence);
      // A session may live long, and would keep its last results whole.
      if (!this.#setup.isShortLived) evidence.record.excerptInto(evidence.state.judge);
      this.#evidence.isFinished = true;
      evidence.confirmStop();
      return evidence.result();
    });
  }

  /** For a host that sends events in place of lists. The step under way is judged by `next`, `finish` or `catchUp`. */
  add(...entries: Entry[]): void {
    if (entries.some(({ type }) => type === "response" || type === "step")) this.#planner.awaited = undefined;
    this.#safely(() => this.#reading.add(entries));
  }

  /** For such a host: takes a saved session, without calling back. */
  replay(entries: Entry[]): Promise<void> {
    return this.#inTurn(async () => {
      await this.loadHistory();
      this.#safely(() => this.#reading.replay(entries, false));
    });
  }

  /** Judges the steps that are complete now, for a host whose caller expects `onVerdict` as soon as a step ends. */
  catchUp(messages?: readonly Message[]): void {
    const evidence = this.#evidence;
    this.#read(messages, { closesStep: false });
    if (this.#setup.askModel && isForJudge(evidence)) return;
    escalate(evidence);
    evidence.confirmStop();
  }

  /** A tool of the step under way ran a subagent, which was stopped. The next request tells the model so. */
  subagentStopped(tool: string, report: StuckReport): void {
    const { settings, state } = this.#evidence;
    if (settings.mode === "observe" || settings.mode === "off" || state.isPaused) return;
    state.held.push({ kind: "subagent", text: subagentMessage(tool, report, settings.language) });
  }

  /** Whether these messages go on from those last read, for a host that does not say which conversation they are. */
  follows(messages: readonly Message[]): boolean {
    return this.#safely(() => this.#reading.list.unread(messages)) !== undefined;
  }

  /** Applies a person's answer that came some other way than from `onStuck`. Anything but a decision means stop. */
  async decide(answer: unknown): Promise<Decision> {
    const evidence = this.#evidence;
    const decision = readDecision(answer, evidence.fault);
    afterDecision(evidence.state, decision ?? { choice: "stop" }, evidence.options);
    if (!decision) return { choice: "stop" };
    evidence.observe({ type: "decision", ...decision });
    await rememberStopped(evidence, this.#now());
    return decision;
  }

  /** A person stopped the run. Returns the patterns that are remembered. A client that disconnects is not a person. */
  interrupt(): Promise<string[]> {
    this.#planner.awaited = undefined;
    this.#evidence.observe({ type: "interrupt" });
    return rememberStopped(this.#evidence, this.#now());
  }

  /** The host's signal was aborted. That is an interrupt if the run was still going, and `isInterrupt` says so. */
  async aborted(reason: unknown): Promise<void> {
    const { isInterrupt } = this.#evidence.options as InterruptOptions;
    if (!this.#evidence.isFinished && this.#safely(() => isInterrupt?.(reason), "isInterrupt")) await this.interrupt();
  }

  /** Reads the store again, as after a person has cleared it. */
  loadHistory(signal: AbortSignal | undefined = this.#setup.signal): Promise<void> {
    this.#hasLoadedHistory = true;
    return loadHistory(this.#evidence, this.#now(), signal);
  }

  /** The outcome as it stands, without asking the judge, who may still lift its stop in `next`. */
  result(): LoopGuardResult {
    return this.#evidence.result();
  }

  /** The stop in force. Until `next` or `finish` has answered, it may still be lifted. */
  get stop(): Stop | undefined {
    return this.#evidence.state.stop?.verdict;
  }

  /** Whether the next plan has a `model`, for a host that picks one before it shows the prompt. */
  get isEscalated(): boolean {
    return this.#evidence.state.escalatedSteps > 0;
  }

  /** Whether the next plan may have new notes, for a host that must make room for them beforehand. */
  get mayAddNotes(): boolean {
    const { state, options } = this.#evidence;
    const { every } = options.judge || {};
    return state.held.length > 0 || state.stop !== undefined || every !== undefined;
  }

  get isPaused(): boolean {
    return this.#evidence.state.isPaused === true;
  }

  status(): GuardStatus {
    return this.#evidence.core.guard.status();
  }

  /** A report for someone who is not shown the tools' errors, such as a browser. */
  withoutErrors(report: StuckReport): StuckReport {
    const { options, state, told, fault } = this.#evidence;
    const finding = told.findings.at(-1);
    const shown = withholdErrors(report, state.failedTools, finding);
    return shown !== report && finding ? withOwnReport(shown, finding, options.wording ?? {}, fault) : shown;
  }

  save(): SavedRun {
    const { state, record, core } = this.#evidence;
    record.excerptInto(state.judge);
    return saveRun(state, core.guard.snapshot(), { cursor: this.#reading.list.cursor, keptMarks: this.#keptMarks.all });
  }

  /** Reports a fault of the adapter's own in `where`, unless this run has reported one from there. */
  fault(where: string, error: unknown): void {
    this.#evidence.fault(where, error);
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  #readForRequest(messages: readonly Message[] | undefined, { tools, hiddenTools, isLastStepNew }: NextOptions): void {
    if (tools) this.#safely(() => takeToolNames(this.#evidence, tools, hiddenTools));
    this.#read(messages, { closesStep: true, isLastStepNew });
  }

  #read(messages: readonly Message[] | undefined, options: ListOptions): void {
    this.#safely(() => {
      if (!messages) return this.#reading.closeStep();
      const responses = this.#reading.readList(messages, options);
      if (responses.length === 0) return;
      this.#planner.awaited = undefined;
      if (this.#write && !this.#write.markOf) this.#keptMarks.keep(responses, messages);
    });
  }

  #makePlan(
    messages: readonly Message[] = [],
    { isLastRequest, isStructured, holdNotes = false }: NextOptions,
  ): Plan<Message, Model> {
    const evidence = this.#evidence;
    if (isLastRequest) stopAtLimit(evidence);
    evidence.confirmStop();
    // Whatever an earlier request streamed belongs to a response that never came.
    evidence.observe({ type: "retry" });
    const write = this.#write && this.#keptMarks.lendTo(this.#write, messages);
    const wantsLastAnswer = this.#setup.lastAnswer === true && !isStructured;
    const plan = this.#planner.plan({ messages: messages as Message[], write, wantsLastAnswer, holdNotes });
    this.#keptMarks.plan = plan;
    this.#reading.isLive = true;
    evidence.isFinished = plan.action === "end";
    return plan;
  }

  #safely<Value>(work: () => Value, where = "reading the messages"): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.fault(where, error);
      return undefined;
    }
  }
}
