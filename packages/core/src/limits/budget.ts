import type { StepEvent, Usage } from "../events.ts";
import type { Budget } from "../options/types.ts";

export type Unit = Exclude<keyof Budget, "per">;

const UNITS: readonly Unit[] = ["steps", "tokens", "cost"];

/** What a run has spent since its budget began. Plain JSON. */
export interface Spending extends Record<Unit, number> {
  wasWarned: boolean;
  wasStopped: boolean;
  /** A person said "carry on" past a ceiling, which holds again at this many steps. */
  allowedSteps: number;
  /** How many steps, other than replayed ones, reported 0 for a unit that has a ceiling. */
  freeSteps?: number;
}

/** A ceiling that the run is near, or has reached. */
export interface Shortage {
  unit: Unit;
  spent: number;
  ceiling: number;
  isReached: boolean;
}

/** Leaves the model a fifth of the budget to finish in. */
const WARNING_SHARE = 0.8;

export function createSpending(): Spending {
  return { steps: 0, tokens: 0, cost: 0, wasWarned: false, wasStopped: false, allowedSteps: 0 };
}

export type Spent = Record<Unit, number>;

export function spentOf(spending: Spending | undefined): Spent | undefined {
  return spending && { steps: spending.steps, tokens: spending.tokens, cost: spending.cost };
}

/** `spent` comes back from the caller's storage, so whatever is no amount is left out. */
export function withSpent(spending: Spending = createSpending(), spent: Spent): Spending {
  const amounts = UNITS.filter((unit) => Number.isFinite(spent[unit]) && spent[unit] >= 0);
  return { ...spending, ...Object.fromEntries(amounts.map((unit) => [unit, spent[unit]])) };
}

export function hasCeiling(budget: Budget): boolean {
  return UNITS.some((unit) => budget[unit] !== undefined);
}

/** Adds a step, and returns the ceiling that the run has reached or is near, if any. */
export function spend(spending: Spending, step: StepEvent, budget: Budget): Shortage | undefined {
  const wasReached = hasReachedCeiling(spending, budget);
  const amounts = amountsOf(step);
  spending.steps++;
  const isFree = !step.replayed && UNITS.some((unit) => budget[unit] !== undefined && amounts[unit] === 0);
  if (isFree) spending.freeSteps = (spending.freeSteps ?? 0) + 1;
  addUsage(spending, step.usage);

  // A step without calls is an answer, and an answer is let through, unless the run goes on after it.
  const isAnswer = step.calls.length === 0 && !wasReached;
  if (isAnswer || spending.steps < spending.allowedSteps) return undefined;

  const shortages = shortagesOf(spending, budget);
  const isNear = ({ unit, spent, ceiling }: Shortage): boolean =>
    spent >= WARNING_SHARE * ceiling || spent + (amounts[unit] ?? 0) >= ceiling;
  return shortages.find(({ isReached }) => isReached) ?? shortages.find(isNear);
}

export function addUsage(spending: Spending, usage: Usage | undefined): void {
  for (const unit of ["tokens", "cost"] as const) {
    // Without rounding, ten steps at 0.1 would stay just under a ceiling of 1.
    spending[unit] = Number((spending[unit] + (validAmount(usage?.[unit]) ?? 0)).toPrecision(15));
  }
}

/** The ceiling that leaves no room for another step, if any. */
export function ceilingInTheWay(spending: Spending, budget: Budget): Shortage | undefined {
  if (spending.steps < spending.allowedSteps) return undefined;
  return shortagesOf(spending, budget).find(({ isReached }) => isReached);
}

/** "Carry on" does not lift a ceiling. Past one it buys `steps` more steps, and then a person is asked again. */
export function carryOn(spending: Spending, budget: Budget, steps: number): void {
  if (hasReachedCeiling(spending, budget)) spending.allowedSteps = spending.steps + steps;
}

/** One step may cost nothing, as when its request failed. This many show a provider that reports nothing. */
const STEPS_WITHOUT_USAGE = 3;

/** Why a ceiling cannot be counted, if the step that was just added shows that. */
export function whyUncountable(spending: Spending, step: StepEvent, budget: Budget): string | undefined {
  if (step.replayed) return undefined;
  const amounts = amountsOf(step);
  for (const unit of UNITS.filter((each) => budget[each] !== undefined)) {
    if (amounts[unit] === undefined) return `a step came without usage.${unit}, so budget.${unit} cannot count it`;
    if (spending[unit] === 0 && Number(spending.freeSteps) >= STEPS_WITHOUT_USAGE) {
      return `usage.${unit} is 0 in every step, so budget.${unit} cannot stop this run; set budget.steps`;
    }
  }
  return undefined;
}

function hasReachedCeiling(spending: Spending, budget: Budget): boolean {
  return shortagesOf(spending, budget).some(({ isReached }) => isReached);
}

function shortagesOf(spending: Spending, budget: Budget): Shortage[] {
  return UNITS.flatMap((unit) => {
    const ceiling = budget[unit];
    return ceiling === undefined ? [] : { unit, spent: spending[unit], ceiling, isReached: spending[unit] >= ceiling };
  });
}

function amountsOf({ usage }: StepEvent): Record<Unit, number | undefined> {
  return { steps: 1, tokens: validAmount(usage?.tokens), cost: validAmount(usage?.cost) };
}

/** Hosts give NaN for what a provider left out, and one NaN would switch the budget off for good. */
function validAmount(amount: number | undefined): number | undefined {
  return Number.isFinite(amount) && Number(amount) >= 0 ? amount : undefined;
}
