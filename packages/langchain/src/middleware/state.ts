import { ReducedValue, StateSchema } from "@langchain/langgraph";
import type { LoopGuardResult } from "@unloop/core";
import * as z from "zod";

const storedSchema = z.object({
  version: z.literal(1),
  /** The core checks this itself. */
  snapshot: z.unknown(),
  cursor: z.object({ last: z.string().optional(), reply: z.string().optional(), kept: z.string().optional() }),
  /** The messages that only the model sees, each with the id of the message that it follows. */
  notes: z.array(z.object({ after: z.string(), texts: z.array(z.string()) })),
});

/** The private state key `_unloop`. Users store it in their checkpoints. */
export type Stored = z.infer<typeof storedSchema>;

export function readStored(value: unknown): Stored | undefined {
  return storedSchema.safeParse(value).data;
}

/** An outer middleware may call the model twice in one step. */
const latest = <Value>(_: Value, next: Value): Value => next;

const noFindings = (): LoopGuardResult => ({ stopped: false, findings: [] });

export type GuardState = StateSchema<{ loopGuard: z.ZodDefault<z.ZodCustom<LoopGuardResult>> }>;

export const stateSchema = new StateSchema({
  // Anything passes, so that a damaged value reaches the guard and does not fail the run.
  _unloop: new ReducedValue(z.unknown(), { reducer: latest }),
  // createAgent feeds a thread's state back in as the next turn's input, which is where the last result is cleared.
  loopGuard: new ReducedValue(z.custom<LoopGuardResult>().default(noFindings), {
    inputSchema: z.unknown().transform(noFindings).default(noFindings),
    reducer: latest,
  }),
}) as unknown as GuardState;

/**
 * Adds to the writes of the running model step, as `interrupt()` does. Returning a `Command` would be the usual way,
 * but createAgent drops it beside a structured response, and carrying that response in one hides it from outer middleware.
 */
export function writeState(
  configurable: Record<string, unknown> | undefined,
  stored: Stored,
  result: LoopGuardResult,
): void {
  const send = configurable?.__pregel_send as (writes: [string, unknown][]) => void;
  send([
    ["_unloop", stored],
    ["loopGuard", result],
  ]);
}
