import { createGuard, type Finding, type Guard, type Intervention, type Verdict } from "@unloop/core";
import { limitsCalls } from "@unloop/core/adapter";
import { describeReason } from "@unloop/core/display";
import type { SavedEvent, SavedStep } from "../formats/format.ts";
import { chargeFor } from "./prices.ts";
import { recordedRefusal, recordedStop, wasRefused } from "./recorded.ts";
import { type Charge, type Judgement, type ScannedFinding, type ScannedRun, stopOn } from "./scanned-run.ts";
import type { Settings } from "./settings.ts";

export interface ReplayedStep {
  /** Counts from 1 over the whole conversation. */
  number: number;
  saved: SavedStep;
  charge: Charge;
  /** A person spoke just before it. */
  startsTurn: boolean;
  judgement: Judgement;
  /** Those on the step itself, after any on responses that were cut before it. */
  findings: ScannedFinding[];
  /** The stop that would have prevented this step, and with it the step's findings. */
  preventedBy: ScannedFinding | undefined;
  /** The transcript has a message from the guard after this step. */
  wasReminded: boolean;
}

export interface Replay extends Pick<ScannedRun, "otherCharges" | "isBudgetUncounted"> {
  steps: ReplayedStep[];
}

/**
 * Gives a run's events to a guard, in `stop` mode whatever the options say. A stop would have held until a person
 * spoke, so the steps up to then are marked as prevented by it.
 */
export function replay(events: SavedEvent[], settings: Settings): Replay {
  const replayer = new Replayer(settings);
  for (const event of events) replayer.add(event);
  return replayer.finish();
}

class Replayer {
  readonly #settings: Settings;
  readonly #guard: Guard;
  readonly #faults: Error[] = [];
  readonly #steps: ReplayedStep[] = [];
  readonly #otherCharges: Replay["otherCharges"] = [];
  /** Those since the last step, which the next one will hold. */
  #findings: ScannedFinding[] = [];
  /** How many of those came before a person last spoke. */
  #answeredFindings = 0;
  #lastDelta: string | undefined;
  #startsTurn = true;
  /** The stop that stands. */
  #stop: ScannedFinding | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#guard = createGuard({ ...settings.options, mode: "stop", onError: (error) => this.#faults.push(error) });
  }

  add(event: SavedEvent): void {
    const lastStep = this.#steps.at(-1);
    switch (event.type) {
      case "step":
        this.#addStep(event);
        break;
      case "usage": {
        const charge = chargeFor(event, this.#settings.prices);
        this.#otherCharges.push({ ...charge, afterStep: this.#steps.length });
        this.#note(this.#guard.observe({ type: "usage", usage: charge }));
        break;
      }
      case "reminder":
        if (lastStep) lastStep.wasReminded = true;
        break;
      case "stop":
        if (lastStep && !this.#stop) this.#addRecordedStop(event.words, lastStep);
        break;
      default:
        this.#addOther(event);
    }
  }

  finish(): Replay {
    // A guard that failed has seen too little for the run to be called healthy.
    if (this.#faults[0]) throw this.#faults[0];
    // A run whose every response was cut has no step to hold its findings.
    if (this.#steps.length === 0 && this.#findings.length > 0) {
      this.#pushStep({ type: "step", text: this.#lastDelta, calls: [] }, {}, { novelty: "stale" });
    }
    this.#leaveFindingsOnLastStep();
    const { tokens, cost } = this.#settings.options.budget ?? {};
    const isUncounted = ({ charge }: ReplayedStep): boolean =>
      (tokens !== undefined && charge.tokens === undefined) || (cost !== undefined && charge.cost === undefined);
    const isBudgetUncounted = this.#steps.some(isUncounted) || undefined;
    return { steps: this.#steps, otherCharges: this.#otherCharges, isBudgetUncounted };
  }

  #addStep(saved: SavedStep): void {
    const checksCalls = limitsCalls(this.#settings.options);
    for (const call of saved.calls) {
      const answer = checksCalls ? this.#guard.check(call) : undefined;
      if (wasRefused(call)) call.refused = true;
      if (answer?.action === "refuse") this.#note(answer);
      else if (call.refused)
        this.#findings.push(this.#describe(recordedRefusal(call, this.#steps.length + 1, this.#lastRefusal())));
    }
    const charge = chargeFor(saved, this.#settings.prices);
    // A guard with no limit would take a refusal for a failure.
    const calls = saved.calls.map((call) => (call.refused && !checksCalls ? { ...call, output: undefined } : call));
    this.#note(this.#guard.observe({ ...saved, calls, usage: charge, replayed: true }));
    this.#pushStep(saved, charge, this.#guard.status().lastStep);
  }

  #pushStep(saved: SavedStep, charge: Charge, judgement: Judgement): void {
    const findings = this.#findings;
    const [number, startsTurn, preventedBy] = [this.#steps.length + 1, this.#startsTurn, this.#stop];
    this.#steps.push({ number, saved, charge, startsTurn, judgement, findings, preventedBy, wasReminded: false });
    // A stop on a response that was cut in an earlier turn has been answered.
    this.#stop ??= stopOn({ findings: findings.slice(this.#answeredFindings) });
    [this.#findings, this.#answeredFindings, this.#startsTurn] = [[], 0, false];
  }

  #addOther(event: Exclude<SavedEvent, { type: "step" | "usage" | "reminder" | "stop" }>): void {
    const isGoAhead =
      (event.type === "user" && !event.automated) || (event.type === "decision" && event.choice !== "stop");
    if (isGoAhead) {
      this.#leaveFindingsOnLastStep();
      [this.#startsTurn, this.#stop, this.#answeredFindings] = [true, undefined, this.#findings.length];
    }
    if (event.type === "delta") this.#lastDelta = event.text;
    this.#note(this.#guard.observe(event));
    if ((event.type !== "user" && event.type !== "reprieve") || this.#guard.status().report) return;

    // Once the agent is out of its loop, an automated prompt starts work that the stop would not have prevented.
    // A stop that the judge or an escalation lifted live prevented nothing either.
    const lastStep = this.#steps.at(-1);
    if (event.type === "reprieve" && lastStep)
      lastStep.findings = lastStep.findings.filter((each) => each !== this.#stop);
    this.#stop = undefined;
  }

  /** A turn can end on responses that were cut, with no step after them. */
  #leaveFindingsOnLastStep(): void {
    const lastStep = this.#steps.at(-1);
    if (!lastStep) return;
    const findings = this.#findings.splice(0);
    if (!this.#stop) lastStep.findings.push(...findings);
  }

  #addRecordedStop(words: string, lastStep: ReplayedStep): void {
    const turn = { from: this.#steps.findLast(({ startsTurn }) => startsTurn)?.number ?? 1, to: lastStep.number };
    const found = recordedStop(words, turn, this.#lastRefusal());
    // With a budget of its own, the scan shows what that one would have done.
    if (!found || (found.signal === "budget" && this.#settings.options.budget)) return;
    this.#stop = this.#describe(found);
    lastStep.findings.push(this.#stop);
  }

  #lastRefusal(): Finding | undefined {
    return this.#steps.at(-1)?.findings.findLast(({ action }) => action === "refuse");
  }

  #note(verdict: Verdict | Intervention): void {
    if (verdict.action === "continue") return;
    const report = verdict.action === "stop" ? verdict.report : undefined;
    this.#findings.push({ ...this.#describe(verdict.finding), report });
  }

  #describe(finding: Finding): ScannedFinding {
    return { ...finding, why: describeReason(finding.reason, this.#settings.options.language) };
  }
}
