import type { Spending } from "../spending.ts";

const WHOLE = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const DOLLARS = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });

export function whole(amount: number): string {
  return WHOLE.format(amount);
}

export function count(amount: number, noun: string): string {
  return `${whole(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function describeTokens(tokens: number): string {
  return `${COMPACT.format(tokens)} tokens`;
}

/** An estimate is marked with a tilde. */
export function describeCost(cost: number, isEstimate: boolean | undefined): string {
  return cost > 0 && cost < 0.01 ? "under $0.01" : `${isEstimate ? "~" : ""}${DOLLARS.format(cost)}`;
}

/** Such as "12 steps, 1.2M tokens, $0.40 (leaving out 2 steps)". A figure that is known for no step is not given. */
export function describeSpending(spending: Spending): string {
  const { steps, tokens, cost, costIsEstimate, unpricedSteps = 0, stepsWithTokens = steps } = spending;
  const leavingOut = (missing: number): string => (missing > 0 ? ` (leaving out ${count(missing, "step")})` : "");
  const parts = [count(steps, "step")];
  const withoutTokens = steps - stepsWithTokens;
  if (tokens && cost && withoutTokens > 0 && withoutTokens === unpricedSteps) {
    return `${parts[0]}, ${describeTokens(tokens)} and ${describeCost(cost, costIsEstimate)}${leavingOut(unpricedSteps)}`;
  }
  if (tokens) parts.push(describeTokens(tokens) + leavingOut(withoutTokens));
  if (cost) parts.push(describeCost(cost, costIsEstimate) + leavingOut(unpricedSteps));
  return parts.join(", ");
}

export function percent(part: number, all: number): string {
  return `${((100 * part) / (all || 1)).toFixed(1)}%`;
}

/** Such as "2026-01-31 09:30", in the local time zone. */
export function describeTime(time: number): string {
  const date = new Date(time);
  const [month, day, hours, minutes] = [date.getMonth() + 1, date.getDate(), date.getHours(), date.getMinutes()].map(
    (part) => String(part).padStart(2, "0"),
  );
  return `${date.getFullYear()}-${month}-${day} ${hours}:${minutes}`;
}

export function describeDay(time: number): string {
  return describeTime(time).replace(/ .*/, "");
}
