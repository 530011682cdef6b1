import { sumOf } from "../formats/entry.ts";
import { type Charge, type ScannedRun, type ScannedStep, stepsIn } from "./scanned-run.ts";

/**
 * Leaves in each run only the steps that this scan should count: those that no earlier run held, and that were not
 * taken before `since`. The others have already served as evidence in the replay.
 */
export class CountOnce {
  readonly #since: number | undefined;
  readonly #counted = new Set<string>();
  /** Forks that came before their originals. */
  readonly #waiting: ScannedRun[] = [];

  constructor(since: number | undefined) {
    this.#since = since;
  }

  /** Gives the run's own part, or nothing if it is a fork that must wait, so that its original keeps its steps. */
  add(run: ScannedRun): ScannedRun | undefined {
    if (inheritedBy(run).every((step) => this.#isCopy(step))) return this.#ownPartOf(run);
    this.#waiting.push(run);
    return undefined;
  }

  /** Gives the forks that waited. A fork of a fork has inherited more, and so comes after it. */
  finish(): ScannedRun[] {
    const forks = this.#waiting.splice(0).sort((a, b) => inheritedBy(a).length - inheritedBy(b).length);
    return forks.map((run) => this.#ownPartOf(run));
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

function inheritedBy(run: ScannedRun): ScannedStep[] {
  return run.steps.filter(({ isInherited }) => isInherited);
}

function addCharge(step: ScannedStep, charge: Charge): void {
  step.tokens = sumOf(step.tokens, charge.tokens);
  step.cost = sumOf(step.cost, charge.cost);
  step.costIsEstimate ??= charge.costIsEstimate;
}
