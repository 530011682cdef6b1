import { sumOf } from "../formats/entry.ts";
import { Bills } from "./bills.ts";
import { type Charge, type ScannedRun, type ScannedStep, stepsIn } from "./scanned-run.ts";

/**
 * Leaves in each run only the steps that this scan should count: those that no earlier run held, and that were not
 * taken before `since`. The others have already served as evidence in the replay.
 */
export class CountOnce {
  readonly #since: number | undefined;
  readonly #counted = new Set<string>();
  readonly #bills = new Bills();
  /** The runs so far of the latest session. Its subagents' files sort next to its own. */
  readonly #session: ScannedRun[] = [];
  /** The runs of each fork that came before its original. */
  readonly #waiting: ScannedRun[][] = [];

  constructor(since: number | undefined) {
    this.#since = since;
  }

  /** Gives the runs that are ready. A run waits for the rest of its session, and a fork for its original. */
  add(run: ScannedRun): ScannedRun[] {
    const ready = run.session === this.#session[0]?.session ? [] : this.#endSession();
    this.#session.push(run);
    return run.session === undefined ? [...ready, ...this.#endSession()] : ready;
  }

  /** Gives the runs that still wait. A fork of a fork has inherited more, and so comes after it. */
  finish(): ScannedRun[] {
    const last = this.#endSession();
    const forks = this.#waiting.splice(0).sort((a, b) => inheritedBy(a).length - inheritedBy(b).length);
    return [...last, ...forks.flatMap((runs) => this.#count(runs))];
  }

  #endSession(): ScannedRun[] {
    const runs = this.#session.splice(0);
    if (inheritedBy(runs).every((step) => step.identity === undefined || this.#isCopy(step))) return this.#count(runs);
    this.#waiting.push(runs);
    return [];
  }

  #count(runs: ScannedRun[]): ScannedRun[] {
    this.#bills.share(runs);
    // A subagent can start from a copy of its parent's steps.
    const isParent = ({ id, session }: ScannedRun): number => Number(id === session);
    return runs.toSorted((a, b) => isParent(b) - isParent(a)).map((run) => this.#ownPartOf(run));
  }

  #isCopy({ identity }: Charge): boolean {
    return identity !== undefined && this.#counted.has(identity);
  }

  #isTooOld({ time }: ScannedStep): boolean {
    return this.#since !== undefined && time !== undefined && time < this.#since;
  }

  #ownPartOf(run: ScannedRun): ScannedRun {
    const ownSteps = run.steps.filter((step) => !this.#isCopy(step));
    const steps = ownSteps.filter((step) => !this.#isTooOld(step));
    const oldSteps = new Set(run.steps.filter((step) => this.#isTooOld(step)).map(({ number }) => number));
    for (const charge of run.otherCharges) {
      const step = steps.findLast(({ number }) => number <= charge.afterStep) ?? steps[0];
      if (step && !this.#isCopy(charge) && !oldSteps.has(Math.max(charge.afterStep, 1))) addCharge(step, charge);
    }
    for (const { identity } of [...run.steps, ...run.otherCharges]) {
      if (identity !== undefined) this.#counted.add(identity);
    }

    const own = { ...run, steps, otherCharges: [], copiedSteps: run.steps.length - ownSteps.length };
    const isOld = steps.length === 0 && ownSteps.length > 0;
    return { ...own, isOld, loops: run.loops.filter((loop) => stepsIn(own, loop).length > 0) };
  }
}

function inheritedBy(runs: ScannedRun[]): ScannedStep[] {
  return runs.flatMap(({ steps }) => steps.filter(({ isInherited }) => isInherited));
}

function addCharge(step: ScannedStep, charge: Charge): void {
  step.tokens = sumOf(step.tokens, charge.tokens);
  step.cost = sumOf(step.cost, charge.cost);
  step.costIsEstimate ??= charge.costIsEstimate;
}
