import { describe, expect, it } from "vitest";
import { budgetScenarios } from "./budgets.ts";
import { deliveryScenarios } from "./delivery.ts";
import { escalationScenarios } from "./escalating.ts";
import { handoverScenarios } from "./handover.ts";
import type { Host } from "./host.ts";
import { judgeScenarios } from "./judging.ts";
import { lackingScenarios } from "./lacking.ts";
import { ladderScenarios } from "./ladder.ts";
import { noHarmScenarios } from "./no-harm.ts";
import { outcomeScenarios } from "./outcomes.ts";
import { providerScenarios } from "./providers.ts";
import { refusalScenarios } from "./refusing.ts";
import { type ScenarioSet, scenariosFor } from "./scenario.ts";
import { signalScenarios } from "./signals.ts";

export { type Conversation, type Host, type Outcome, type Setup, trimmed } from "./host.ts";
export { checkHostTable } from "./host-table.ts";
export { expectStablePrefix } from "./play.ts";

const GROUPS = {
  "the ladder": ladderScenarios,
  "no harm": noHarmScenarios,
  signals: signalScenarios,
  outcomes: outcomeScenarios,
  "handing over": handoverScenarios,
  delivering: deliveryScenarios,
  refusing: refusalScenarios,
  budgets: budgetScenarios,
  escalating: escalationScenarios,
  judging: judgeScenarios,
  "each provider": providerScenarios,
  "what the host lacks": lackingScenarios,
};
type Group = keyof typeof GROUPS;

/** `vitest run --mode quick` plays only the brief set, and leaves out further versions and ways of calling. */
const IS_QUICK = process.env.MODE === "quick";

/** Declares a set of the shared scenarios for a host. A list of groups takes those groups of `"translation"`. */
export function describeScenarios(host: Host, which: ScenarioSet | Group[] = "translation"): void {
  const [set, groups] = Array.isArray(which) ? ["translation" as const, which] : [which, Object.keys(GROUPS)];
  const { scenario, titles } = scenariosFor(host, IS_QUICK ? "brief" : set);
  const isInPart = which === "brief" || Array.isArray(which);

  describe.skipIf(IS_QUICK && isInPart)(host.name, { timeout: 180_000 }, () => {
    // A suite for each group would be empty for some hosts, which Vitest takes for a failure.
    for (const group of groups) GROUPS[group as Group](host, scenario.titled(`${group} > `));
    if (IS_QUICK || isInPart || !host.exceptions) return;
    it("declares no exception for a scenario that does not exist", () => {
      const parts = Object.keys(host.exceptions ?? {});
      expect(parts.filter((part) => !titles.some((title) => title.includes(part)))).toEqual([]);
    });
  });
}
