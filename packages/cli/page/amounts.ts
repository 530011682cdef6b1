import type { Part } from "../src/html/report-data.ts";
import { count, describeCost, describeTokens } from "../src/output/figures.ts";
import { addSpending, type Measure, NOTHING_SPENT, type Spending } from "../src/spending.ts";

export function sum(spendings: Spending[]): Spending {
  return spendings.reduce(addSpending, NOTHING_SPENT);
}

export function spentOn(parts: Part[]): Spending {
  return sum(parts.map(({ spent }) => spent));
}

export function partsInLoops(parts: Part[]): Part[] {
  return parts.filter(({ loopTool }) => loopTool !== undefined);
}

/** One of a spending's figures, with its unit. An unknown figure is not 0. */
export function describeAmount(spent: Spending, measure: Measure): string {
  if (measure === "steps") return count(spent.steps, "step");
  const isPriced = (spent.unpricedSteps ?? 0) < spent.steps;
  if (measure === "cost" && isPriced) return describeCost(spent.cost ?? 0, spent.costIsEstimate);
  if (measure === "tokens" && spent.tokens) return describeTokens(spent.tokens);
  return spent.tokens ? "no price" : "no usage";
}

/** Such as "leaving out 8 steps", if the figure is known for some of the steps and not for all. */
export function describeCoverage(spent: Spending, measure: Measure): string | undefined {
  const { steps, stepsWithTokens = 0, unpricedSteps = 0 } = spent;
  const leftOut = { steps: 0, tokens: steps - stepsWithTokens, cost: unpricedSteps }[measure];
  return leftOut > 0 && leftOut < steps ? `leaving out ${count(leftOut, "step")}` : undefined;
}

/** The most telling figure that is known for any of the steps. */
export function bestKnown({ cost, tokens }: Spending): Measure {
  return cost ? "cost" : tokens ? "tokens" : "steps";
}

/** For sorting. Where the figure is equal or unknown, the steps decide. */
export function compareBy(measure: Measure, a: Spending, b: Spending): number {
  return (a[measure] ?? 0) - (b[measure] ?? 0) || a.steps - b.steps;
}

/** How much of `all` this is, as a CSS length. */
export function shareOf(part: Spending, all: Spending, measure: Measure): string {
  return `${(100 * (part[measure] ?? 0)) / (all[measure] || 1)}%`;
}
