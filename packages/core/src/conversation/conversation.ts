import type { AgentEvent, PendingCall } from "../events.ts";
import { createGuard, type Guard } from "../guard.ts";
import { CONTINUE } from "../ladder/verdict.ts";
import { withOwnReport } from "../limits/own-wording.ts";
import type { HistoryEntry } from "../options/types.ts";
import type { Decision } from "../run/decision.ts";
import type { AdapterOptions, RunInfo } from "../run/options.ts";
import { withholdErrors } from "../run/withhold.ts";
import type { CheckResult, GuardStatus, Intervention, StuckReport, Verdict } from "../verdict.ts";
import { Outcome } from "./outcome.ts";
import { type LoopGuardResult, openRun } from "./run.ts";
import type { AskPerson, ConversationSetup, NextRequest, ReplayOptions, RequestOptions } from "./setup.ts";
import { restoreConversation, type SavedConversation, type Stop, saveConversation } from "./state.ts";
import {
  applyAnswer,
  askPerson,
  type ConversationParts,
  consultJudge,
  escalateOrConfirm,
  heed,
  stopAtLimit,
  tellStop,
} from "./stops.ts";
import { afterEvent, beforeRequest, beforeSavedStep, isEscalated } from "./transitions.ts";

/**
 * Decides what becomes of a guard's verdicts, for any host. An adapter tells it what happened (`replay`, `observe`),
 * lets it consult the judge and a person (`settle`), and sends what it says (`nextRequest`). No method throws or
 * rejects, and a host that cannot wait may leave out every method that returns a promise.
 */
export class Conversation<Run extends RunInfo = RunInfo> {
  readonly #parts: ConversationParts<Run>;
  /** Verdicts that the guard has just called back with. In `observe` mode it does not return them. */
  readonly #heard: Intervention[] = [];
  /** The last answer is no evidence, but a model that ran away three times may do so again. */
  #lastAnswerGuard: Guard | undefined;

  /** `options` must have passed `checkAdapterOptions` or `parseAdapterOptions`. */
  constructor(options: AdapterOptions<Run>, setup: ConversationSetup<Run>) {
    const { info, now = Date.now, cutsStop, signal } = setup;
    const { state, snapshot, problem } = restoreConversation(setup.saved);
    const onVerdict = (verdict: Intervention): unknown => this.#heard.push(verdict);
    const run = openRun({ ...options, onVerdict }, { info, now, cutsStop, signal, snapshot });
    const outcome = new Outcome(async (verdict) => {
      try {
        await options.onVerdict?.(verdict, info);
      } catch (error) {
        run.fault("onVerdict", error);
      }
    });
    this.#parts = { options, setup, run, state, outcome };
    if (problem) run.fault("the saved conversation", problem);
  }

  /** The stop in force. Until `settle` has run, the judge or a person may still lift it. */
  get stop(): Stop | undefined {
    return this.#parts.state.stop?.verdict;
  }

  /** Whether a stop waits for `decide`. */
  get awaitsDecision(): boolean {
    return this.#parts.state.stop?.stage === "open";
  }

  /** Whether the stopped run has had its last answer, or is to have none. */
  get hasEnded(): boolean {
    return this.#parts.state.stop?.stage === "ended";
  }

  /** Whether the next request goes to the model of `escalate`, for a host that must switch models ahead of it. */
  get isEscalated(): boolean {
    return isEscalated(this.#parts.state, this.#parts.options);
  }

  /** Reads the store, before `replay`. Returns the entries in force, which a later instance can take as `history`. */
  loadHistory(): Promise<readonly HistoryEntry[]> {
    return this.#parts.run.loadHistory();
  }

  /** Takes saved events without calling back. A reminder or a stop that the last step earned is in force afterwards. */
  replay(events: Iterable<AgentEvent>, { stepsBefore = 0, lastStepIsNew }: ReplayOptions = {}): void {
    const { options, run, state, outcome } = this.#parts;
    outcome.isMuted = true;
    try {
      const saved = [...events];
      const firstNew = lastStepIsNew ? saved.findLastIndex((event) => event.type === "step") : -1;
      run.skipSteps(stepsBefore);
      for (const [index, event] of saved.entries()) {
        if (event.type === "step") beforeSavedStep(state, options);
        // When the stopped step ended its turn, no response holds the mark of the escalation that followed.
        if (event.type === "user" && event.automated) escalateOrConfirm(this.#parts);
        if (index === firstNew) outcome.isMuted = false;
        this.observe(event.type === "step" ? { ...event, replayed: true } : event);
      }
    } catch (error) {
      run.fault("the saved messages", error);
    }
    outcome.isMuted = false;
    if (state.stop?.isTold) outcome.list(state.stop.verdict.finding);
  }

  /**
   * Takes a live event. For a delta, any verdict but `continue` means: end this stream, and ask for the next request.
   * Other verdicts need no action, since `nextRequest` holds what follows from them.
   */
  observe(event: AgentEvent): Verdict {
    const { options, run, state, outcome } = this.#parts;
    try {
      const stage = state.stop?.stage;
      if (event.type === "delta" && stage === "lastAnswer") {
        this.#lastAnswerGuard ??= createGuard({ signals: options.signals });
        return this.#lastAnswerGuard.observe(event);
      }
      if (event.type === "delta" && stage && !outcome.isMuted) return CONTINUE;
      if (event.type === "step" && (stage === "lastAnswer" || stage === "ended")) {
        this.acceptLastAnswer();
        return CONTINUE;
      }
      run.observe(event);
      const verdict = this.#takeVerdict();
      afterEvent(state, event, run.status, options);
      const heeded = verdict && heed(this.#parts, verdict);
      return heeded && heeded.action !== "refuse" && options.mode !== "observe" ? heeded : CONTINUE;
    } catch (error) {
      run.fault("an event", error);
      return CONTINUE;
    }
  }

  /** Asks whether a call may run. Give the model a refusal's message as that call's error. */
  check(call: PendingCall): CheckResult {
    const { run, state, outcome } = this.#parts;
    // Not every provider can be told to call no tools.
    if (state.stop?.stage === "lastAnswer") {
      const { finding, message } = state.stop.verdict;
      return { action: "refuse", finding, message };
    }
    const answer = run.check(call);
    const refusal = this.#takeVerdict();
    if (refusal) outcome.tell(refusal);
    return answer;
  }

  /**
   * The host's own limit leaves no room for another step. A run that is in a loop is then stopped now, with a report,
   * rather than ended by that limit without one. Nobody is asked, since nobody could let it go on.
   */
  reachLimit(): void {
    stopAtLimit(this.#parts, () => {
      this.#parts.run.observe({ type: "limit" });
      return this.#takeVerdict();
    });
  }

  /** Consults the judge, if one is due. Afterwards `awaitsDecision` says whether there is a stop to put to a person. */
  async review(): Promise<void> {
    await consultJudge(this.#parts);
    escalateOrConfirm(this.#parts);
  }

  /** Reviews, then puts a stop to a person, once. Call it between steps, and only when the run has room to go on. */
  async settle(ask: AskPerson<Run> | undefined = this.#parts.options.onStuck): Promise<Decision | undefined> {
    await this.review();
    return askPerson(this.#parts, ask);
  }

  /** Applies a person's answer at once; the promise is for the store. Anything but a decision means stop. */
  decide(answer: unknown): Promise<Decision> {
    return applyAnswer(this.#parts, answer);
  }

  /** What the next request to the model holds. It gives the same again for a request that is retried. */
  nextRequest({ holdNotes = false }: RequestOptions = {}): NextRequest {
    const { options, setup, state, outcome } = this.#parts;
    escalateOrConfirm(this.#parts);
    const request = beforeRequest(state, options, { holdNotes, wantsLastAnswer: setup.lastAnswer === true });
    outcome.wasEscalated ||= request.escalated;
    return request;
  }

  /** Ends a stopped run. Returns whether `response` is an answer; if not, or if none came, the report replaces it. */
  acceptLastAnswer(response?: { text: string; hasCalls: boolean }): boolean {
    const { stop } = this.#parts.state;
    if (stop) stop.stage = "ended";
    this.#lastAnswerGuard = undefined;
    return response !== undefined && !response.hasCalls && response.text.trim() !== "";
  }

  /** A person stopped the run. A client that disconnects is not a person. */
  interrupt(): Promise<void> {
    return this.#parts.run.interrupt();
  }

  /** What this instance has found, leaving out what it replayed. */
  result(): LoopGuardResult {
    // A run can end before the judge is asked, and then the stop stands.
    tellStop(this.#parts);
    return this.#parts.outcome.result(this.stop?.report);
  }

  /** A report for someone who is not shown the tools' errors, such as a browser. */
  withoutErrors(report: StuckReport): StuckReport {
    const { options, run, state, outcome } = this.#parts;
    const finding = outcome.result(undefined).findings.findLast(({ action }) => action === "stop");
    const shown = withholdErrors(report, state.failedTools, finding);
    return shown !== report && finding ? withOwnReport(shown, finding, options.wording ?? {}, run.fault) : shown;
  }

  status(): GuardStatus {
    return this.#parts.run.status();
  }

  save(): SavedConversation {
    return saveConversation(this.#parts.state, this.#parts.run.snapshot());
  }

  /** Reports a fault in `where`, unless this run has reported one from there. */
  fault(where: string, error: unknown): void {
    this.#parts.run.fault(where, error);
  }

  #takeVerdict(): Intervention | undefined {
    return this.#heard.splice(0).at(-1);
  }
}
