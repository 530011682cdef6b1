// The cost of a step and of a delta, each beside work that any agent does anyway.
import { createHash } from "node:crypto";
import { createGuard, type StepEvent } from "@unloop/core";
import { createRepeatToolGuard } from "pi-repeat-tool-guard";
import { withFolder } from "./command.ts";
import { type Contender, race, report } from "./measure.ts";
import { readRuns } from "./runs.ts";

const DELTA = /[\s\S]{1,20}/g;
/** A sample, since each delta needs a chunk ten times its size. */
const EVERY_NTH_RUN = 5;

/** Short turns let all contenders meet the same load on the machine. */
const SLICES = 40;

/** Each contender's time over all its inputs. */
function raceInSlices<Name extends string>(works: Record<Name, (slice: number) => Contender>): Record<Name, number> {
  const totals: Record<string, number> = {};
  for (let slice = 0; slice < SLICES; slice++) {
    const contenders = Object.entries<(slice: number) => Contender>(works).map(([name, work]) => [name, work(slice)]);
    for (const [name, time] of Object.entries(race(Object.fromEntries(contenders))))
      totals[name] = (totals[name] ?? 0) + time;
  }
  return totals;
}

/** Parsed anew for each pass, as a host would, so that no pass gains from what the engine cached in an earlier one. */
function onFresh<Input>(inputs: Input[], work: (input: Input) => void): (slice: number) => Contender {
  return (slice) => {
    const saved = JSON.stringify(inputs.filter((_, index) => index % SLICES === slice));
    return () => {
      const fresh: Input[] = JSON.parse(saved);
      return () => fresh.forEach(work);
    };
  };
}

function observeWithPeer(steps: StepEvent[]): void {
  const handlers: Record<string, (event: object) => unknown> = {};
  const pi = {
    on: (name: string, handler: (event: object) => unknown) => Object.assign(handlers, { [name]: handler }),
  };
  createRepeatToolGuard({ env: {} })(pi as never);
  for (const { tool, input, output } of steps.flatMap((step) => step.calls)) {
    handlers.tool_call?.({ toolName: tool, toolCallId: "id", input });
    handlers.tool_result?.({ toolCallId: "id", content: [{ type: "text", text: output }] });
  }
}

function measureSteps(runs: StepEvent[][]): void {
  const withCalls = runs.map((steps) =>
    steps.flatMap(({ calls }): StepEvent[] => (calls.length > 0 ? [{ type: "step", calls }] : [])),
  );
  const { hash, unloop, peer } = raceInSlices({
    hash: onFresh(withCalls, (steps) => {
      for (const { calls } of steps) createHash("sha256").update(JSON.stringify(calls)).digest("hex");
    }),
    unloop: onFresh(withCalls, (steps) => {
      const guard = createGuard();
      for (const step of steps) guard.observe(step);
    }),
    peer: onFresh(withCalls, observeWithPeer),
  });
  report("A step, in microseconds", (1000 * unloop) / withCalls.flat().length);
  report("A step / sha256(JSON.stringify(calls))", unloop / hash, 10);
  report("The same for pi-repeat-tool-guard, which reads no results", peer / hash);
}

function chunkOf(content: string): string {
  const choices = [{ index: 0, delta: { content }, logprobs: null, finish_reason: null }];
  const id = "chatcmpl-0123456789abcdefghijklmnopqrs";
  return JSON.stringify({
    id,
    object: "chat.completion.chunk",
    created: 1767225600,
    model: "model-2026-01-01",
    choices,
  });
}

function measureDeltas(runs: StepEvent[][]): void {
  const responses = runs
    .filter((_, index) => index % EVERY_NTH_RUN === 0)
    .map((steps) => steps.map(({ text }) => [...(text?.match(DELTA) ?? [])]));
  const chunks = responses.map((run) => run.flat().map(chunkOf));
  const { parse, unloop } = raceInSlices({
    parse: onFresh(chunks, (run) => {
      for (const chunk of run) JSON.parse(chunk);
    }),
    unloop: onFresh(responses, (run) => {
      const guard = createGuard();
      for (const response of run) {
        for (const text of response) guard.observe({ type: "delta", channel: "text", text });
        guard.observe({ type: "retry" });
      }
    }),
  });
  report("A 20-character delta, in microseconds", (1000 * unloop) / chunks.flat().length);
  report("A delta / JSON.parse of its chunk", unloop / parse, 3);
}

withFolder("bench:speed", (folder) => {
  const all = readRuns(folder);
  const coding = all.filter((run) => run.domain === "coding");
  const runs = (coding.length > 0 ? coding : all).map((run) => run.events.filter((event) => event.type === "step"));
  measureSteps(runs);
  measureDeltas(runs);
});
