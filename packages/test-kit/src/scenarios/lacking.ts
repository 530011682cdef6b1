import { expect } from "vitest";
import { MODELS } from "../providers/route.ts";
import { type Host, has, type Option, type Setup } from "./host.ts";
import { looping, play } from "./play.ts";
import { ONE_REFUND } from "./refusing.ts";
import type { Scenario } from "./scenario.ts";

export function lackingScenarios(host: Host, it: Scenario): void {
  const { stronger: model } = MODELS[host.providers[0]];
  const setups: Record<Option, Partial<Setup>> = {
    maxIdentical: { options: ONE_REFUND },
    "budget.steps": { options: { budget: { steps: 10 } } },
    "budget.tokens": { options: { budget: { tokens: 10_000 } } },
    "budget.cost": { options: { budget: { cost: 5 } } },
    escalate: { escalate: { model } },
    judge: { judge: { model } },
  };

  for (const option of Object.keys(setups) as Option[]) {
    if (has(host, option)) continue;
    it(`names ${option} as a setting that it cannot honour`, async () => {
      const told = await play(host, looping(1), setups[option]).then(({ warnings }) => warnings.join(), String);
      expect(told).toContain(option);
    });
  }
}
