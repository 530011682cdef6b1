import type { Budget, Usage } from "@unloop/core";
import type { Host } from "./host.ts";

/** What a session's agents, and the judge, have spent since the main agent was last charged for it. */
export class Meter {
  tokens = 0;
  #sessionCost: number | undefined;

  /** Gives nothing unless the budget counts tokens or dollars. The first reading of the cost only sets its zero. */
  async take(host: Host, budget: Budget = {}): Promise<Usage | undefined> {
    if (budget.cost === undefined && budget.tokens === undefined) return undefined;
    const total = await host.sessionCost();
    const usage = { tokens: this.tokens, cost: total && Math.max(0, total - (this.#sessionCost ?? total)) };
    this.tokens = 0;
    this.#sessionCost = Math.max(total ?? 0, this.#sessionCost ?? 0);
    return usage;
  }
}
