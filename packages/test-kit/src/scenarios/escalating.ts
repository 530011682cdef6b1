import { expect } from "vitest";
import type { Provider } from "../providers/protocol.ts";
import { MODELS } from "../providers/route.ts";
import type { Reply } from "../reply.ts";
import type { ModelRequest, Script } from "../script.ts";
import { ANSWER, LAST_ANSWER, lookup } from "../scripts.ts";
import { asksForLastAnswer } from "../wire.ts";
import type { Host } from "./host.ts";
import { converse, FAILURE, failing, looping, play, playTurn, stockOf } from "./play.ts";
import type { Scenario } from "./scenario.ts";

/** The run's own model repeats `stuckOn` until `stronger` has taken a step. That one finds something new each time. */
export function rescuedBy(stronger: string, stuckOn: Reply): Script["model"] {
  let isRescued = false;
  return (request, index) => {
    if (asksForLastAnswer(request)) return { text: LAST_ANSWER };
    isRescued ||= request.model === stronger;
    if (request.model === stronger) return lookup(`aisle ${index}`);
    return isRescued ? { text: ANSWER } : stuckOn;
  };
}

interface Crossing {
  from: Provider;
  to: Provider;
  /** What the second provider refuses in the first one's calls. */
  obstacle: string;
  /** The id that the run's own model gives the call of a step, in place of the server's usual one. */
  callId?(step: number): string;
}

/** Kimi's models give such ids, through any server of the chat format. */
const dottedId = (step: number): string => `functions.lookup:${step}`;
/** Only their ends differ, so cutting them short does not do. */
const longId = (step: number): string => `toolu_${"x".repeat(60)}_${step}`;

const CROSSINGS: Crossing[] = [
  { from: "openai-chat", to: "anthropic", obstacle: "ids with dots", callId: dottedId },
  { from: "openai-chat", to: "bedrock", obstacle: "ids with dots", callId: dottedId },
  { from: "anthropic", to: "mistral", obstacle: "ids of another length" },
  { from: "anthropic", to: "openai-chat", obstacle: "long ids", callId: longId },
  { from: "mistral", to: "gemini", obstacle: "unsigned calls" },
];

export function escalationScenarios(host: Host, scenario: Scenario): void {
  const it = scenario.needing("escalate");
  const { stronger } = MODELS[host.providers[0]];
  const stepsOf = (model: string, requests: ModelRequest[]): number[] =>
    requests.flatMap((request, index) => (request.model === model && !asksForLastAnswer(request) ? [index + 1] : []));

  it.brief("gives a stuck run to another model for three steps, and takes it back on progress", async () => {
    const script = { model: rescuedBy(stronger, lookup("crates")), tool: stockOf };
    const run = await play(host, script, { escalate: { model: stronger } });
    expect(stepsOf(stronger, run.requests)).toEqual([11, 12, 13]);
    expect(run).toMatchObject({ outcome: "recovered", stopped: false, steps: 14, text: ANSWER });
  });

  it("stops when the other model is stuck too", async () => {
    const run = await play(host, looping(30), { escalate: { model: stronger, steps: 2 } });
    expect(stepsOf(stronger, run.requests)).toEqual([11, 12]);
    expect(run).toMatchObject({ stopped: true, steps: 12 });
  });

  const faults: [string, Reply][] = [
    ["401", { status: 401 }],
    ["404", { status: 404 }],
    ["nothing", {}],
  ];
  for (const [fault, answer] of faults) {
    it(`tells onError, and gives the stop that was due, when the other model answers ${fault}`, async () => {
      const own = failing(30);
      const model: Script["model"] = (request, index) =>
        request.model === stronger ? answer : own.model(request, index);
      const run = await play(host, { ...own, model }, { escalate: { model: stronger } });
      expect(run.requests.map((request) => request.model)).toContain(stronger);
      expect(run).toMatchObject({ outcome: "stopped", stopped: true });
      expect(run.toolRuns).toHaveLength(10);
      expect(run.report).toContain(FAILURE);
      expect(run.warnings).toHaveLength(1);
    });
  }

  for (const { from, to, obstacle, callId } of CROSSINGS) {
    if (!host.providers.includes(from) || !host.providers.includes(to)) continue;
    it.needing("escalateProvider")(`escalates from ${from} to ${to} despite ${obstacle}, and back`, async () => {
      const { stronger: other } = MODELS[to];
      const rescued = rescuedBy(other, lookup("crates"));
      const model: Script["model"] = async (request, index) => {
        const reply = await rescued(request, index);
        if (request.model === other || !callId) return reply;
        return { ...reply, calls: reply.calls?.map((call) => ({ ...call, id: callId(index) })) };
      };
      const setup = { provider: from, escalate: { model: other }, escalateProvider: to };
      await converse(host, { model, tool: stockOf }, setup, async (conversation, server) => {
        const run = await playTurn(host, conversation, server);
        expect(stepsOf(other, run.requests)).toEqual([11, 12, 13]);
        expect(run.requests.slice(9, 14).map(({ provider }) => provider)).toEqual([from, to, to, to, from]);
        expect(run).toMatchObject({ stopped: false, text: ANSWER, warnings: [] });
        expect(await conversation.send("And how many pallets?")).toMatchObject({ stopped: false, text: ANSWER });
      });
    });
  }
}
