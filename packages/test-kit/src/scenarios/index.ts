import { describe } from "vitest";
import { handoverScenarios } from "./handover.ts";
import type { Host } from "./host.ts";
import { ladderScenarios } from "./ladder.ts";
import { noHarmScenarios } from "./no-harm.ts";
import { signalScenarios } from "./signals.ts";

export type { Conversation, Host, Outcome, Setup } from "./host.ts";
export { expectStablePrefix } from "./play.ts";

/** The scenarios that every adapter passes, on every host version. */
export function describeScenarios(host: Host): void {
  describe(host.name, { timeout: 120_000 }, () => {
    describe("the ladder", () => ladderScenarios(host));
    describe("no harm", () => noHarmScenarios(host));
    describe("signals", () => signalScenarios(host));
    describe("handing over", () => handoverScenarios(host));
  });
}
