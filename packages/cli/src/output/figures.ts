import type { Spending } from "../spending.ts";

const WHOLE = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const DOLLARS = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });

export function count(amount: number, noun: string): string {
  return `${WHOLE.format(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Such as "12 steps, 1.2M tokens, $0.40". Hosts record a cost of 0 for a model whose price they do not know. */
export function describeSpending({ steps, tokens, cost }: Spending): string {
  const parts = [count(steps, "step")];
  if (tokens) parts.push(`${COMPACT.format(tokens)} tokens`);
  if (cost) parts.push(cost < 0.01 ? "under $0.01" : DOLLARS.format(cost));
  return parts.join(", ");
}
