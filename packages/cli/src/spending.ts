import { sumOf } from "./formats/entry.ts";
import type { ScannedStep } from "./scan/scanned-run.ts";

/** A figure that no transcript records is missing. */
export interface Spending {
  steps: number;
  tokens?: number | undefined;
  /** In US dollars. */
  cost?: number | undefined;
  /** Some of the cost comes from a price list. */
  costIsEstimate?: true | undefined;
  /** The steps that `cost` leaves out, because their usage or their price is not known. */
  unpricedSteps?: number | undefined;
  /** `tokens` leaves out the others. */
  stepsWithTokens?: number | undefined;
}

export type Measure = "steps" | "tokens" | "cost";

const NEARLY_ALL = 0.8;

export const NOTHING_SPENT: Spending = { steps: 0 };

export function addSpending(sum: Spending, more: Spending): Spending {
  return {
    steps: sum.steps + more.steps,
    tokens: sumOf(sum.tokens, more.tokens),
    cost: sumOf(sum.cost, more.cost),
    costIsEstimate: sum.costIsEstimate ?? more.costIsEstimate,
    unpricedSteps: sumOf(sum.unpricedSteps, more.unpricedSteps),
    stepsWithTokens: sumOf(sum.stepsWithTokens, more.stepsWithTokens),
  };
}

export function spendingOf(steps: ScannedStep[]): Spending {
  const spent: Spending = { steps: steps.length };
  for (const step of steps) {
    const { tokens, cost, costIsEstimate } = step;
    if (tokens !== undefined) spent.tokens = (spent.tokens ?? 0) + tokens;
    if (cost !== undefined) spent.cost = (spent.cost ?? 0) + cost;
    if (!isPriced(step)) spent.unpricedSteps = (spent.unpricedSteps ?? 0) + 1;
    spent.costIsEstimate ??= costIsEstimate;
    spent.stepsWithTokens = (spent.stepsWithTokens ?? 0) + (tokens ? 1 : 0);
  }
  return spent;
}

/** Hosts record a cost of 0 for a model whose price they do not know. A model is free only where a price says so. */
export function isPriced({ cost, costIsEstimate }: ScannedStep): boolean {
  return !!cost || costIsEstimate === true;
}

/** The most telling figure that is known for nearly all of these steps, and so can rank parts of them fairly. */
export function measureOf({ steps, cost, stepsWithTokens = 0, unpricedSteps = 0 }: Spending): Measure {
  if (steps === 0) return "steps";
  if (cost && steps - unpricedSteps >= NEARLY_ALL * steps) return "cost";
  return stepsWithTokens >= NEARLY_ALL * steps ? "tokens" : "steps";
}
