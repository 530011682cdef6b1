// Whether time or memory grows along a run of 100,000 steps, or along a stream of 10 MB. The input is generated.
import { type AgentEvent, createGuard, type Guard } from "@unloop/core";
import { race, report } from "./measure.ts";

/** Each turn lasts only milliseconds. */
const ROUNDS = 40;

const range = <Item>(from: number, count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, offset) => make(from + offset));

/** Mostly new output, with a failure and its repeat in every ten steps. All steps of a kind are the same size. */
function stepAt(index: number): AgentEvent {
  const fails = index % 10 >= 8;
  const name = 1_000_000 + (fails ? index - (index % 2) : index);
  const lines = range(0, 30, (line) => `export const part${line} = load("module-${name}");`);
  const output = fails ? `Error: cannot open module-${name}` : lines.join("\n");
  return { type: "step", calls: [{ tool: "read", input: { path: `module-${name}.ts` }, output }] };
}

/** Twenty characters of prose that never circles. */
function deltaAt(index: number): AgentEvent {
  return {
    type: "delta",
    channel: "text",
    text: `${1_000_000 + index} is the next${index % 4 === 3 ? "." : ""} `.slice(-20),
  };
}

function heapKb(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1000;
}

function observeAll(guard: Guard, events: AgentEvent[]): void {
  for (const event of events)
    if (guard.observe(event).action !== "continue") throw new Error("the input got a verdict");
}

interface Growth {
  name: string;
  eventAt(index: number): AgentEvent;
  early: number;
  late: number;
  /** How many events are timed together. */
  batch: number;
}

function measure({ name, eventAt, early, late, batch }: Growth): void {
  const old = createGuard();
  let index = 0;
  const advanceTo = (end: number): number => {
    for (; index < end; index += 100) observeAll(old, range(index, 100, eventAt));
    return heapKb();
  };
  // A tenth of the way, by when the engine has compiled all that it will.
  const settledKb = advanceTo(late / 10);
  const grownKb = advanceTo(late) - settledKb;

  const times = race(
    {
      early() {
        const guard = createGuard();
        observeAll(guard, range(0, early, eventAt));
        const events = range(early, batch, eventAt);
        return () => observeAll(guard, events);
      },
      late() {
        advanceTo(index + early);
        const events = range(index, batch, eventAt);
        index += batch;
        return () => observeAll(old, events);
      },
    },
    ROUNDS,
  );
  report(
    `${name} ${late.toLocaleString("en")} / ${name.toLowerCase()} ${early.toLocaleString("en")}`,
    times.late / times.early,
    1.2,
  );
  report("  memory gained over the last nine tenths, in KB", grownKb, 256);
  report("  snapshot at the end, in KB", Buffer.byteLength(JSON.stringify(old.snapshot())) / 1000, 64);
}

measure({ name: "Step", eventAt: stepAt, early: 1000, late: 100_000, batch: 1000 });
measure({ name: "Delta", eventAt: deltaAt, early: 5000, late: 500_000, batch: 10_000 });
