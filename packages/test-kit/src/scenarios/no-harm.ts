import { expect } from "vitest";
import type { ModelRequest, Script } from "../script.ts";
import { ANSWER, lookup, refund, replies, shell, times } from "../scripts.ts";
import { type Host, has, type Setup } from "./host.ts";
import { type Played, play } from "./play.ts";
import { ONE_REFUND } from "./refusing.ts";
import type { Scenario } from "./scenario.ts";

export function noHarmScenarios(host: Host, it: Scenario): void {
  async function expectUntouched(script: Script, setup: Partial<Setup> = {}): Promise<Played> {
    const guarded = await play(host, script, setup);
    const bare = await play(host, script, { guarded: false });
    expect(guarded).toMatchObject({ stopped: false, text: ANSWER });
    const bytesOf = ({ raw }: ModelRequest): string => host.withoutNoise?.(raw) ?? raw;
    expect(guarded.requests.map(bytesOf)).toEqual(bare.requests.map(bytesOf));
    expect(guarded.questions).toEqual([]);
    return guarded;
  }

  it.brief("sends the same bytes as with no guard while a poll advances for 30 steps", () =>
    expectUntouched({
      model: replies(times(30, () => shell("ci status"))),
      tool: (_, done) => `${done}/30 jobs done`,
    }),
  );

  it.core("sends the same bytes as with no guard while the agent sleeps between checks", () =>
    expectUntouched({ model: replies(times(14, () => shell("sleep 60; ci status"))), tool: () => "build 7: queued" }),
  );

  it("sends the same bytes as with no guard in observe mode", () =>
    expectUntouched({ model: replies(times(12, () => lookup("crates"))) }, { options: { mode: "observe" } }));

  it("hands the caller every tool result unchanged, so that JSON still parses", async () => {
    const run = await play(host, { model: replies(times(6, () => lookup("crates"))), tool: () => '{"crates": 12}' });
    expect(run.reminded).toEqual([3, 5]);
    expect(run.toolOutputs).toEqual(times(6, () => '{"crates": 12}'));
  });

  it("does nothing with mode: off", async () => {
    const limits = has(host, "maxIdentical") && ONE_REFUND;
    const options = { ...limits, mode: "off" } as const;
    const run = await expectUntouched({ model: replies(times(12, () => refund("A1"))) }, { options });
    expect(run).toMatchObject({ outcome: "clear", signals: [], warnings: [] });
    expect(run.toolRuns).toHaveLength(12);
  });
}
