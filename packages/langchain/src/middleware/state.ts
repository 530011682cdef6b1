import type { BaseMessage } from "@langchain/core/messages";
import { getConfig, ReducedValue, StateSchema } from "@langchain/langgraph";
import { Channel } from "@langchain/langgraph/pregel";
import type { LoopGuardResult } from "@unloop/core";
import * as z from "zod";
import type { LangChainRun } from "../adapter.ts";
import { owesReminder } from "../mark.ts";
import { readReply } from "../read.ts";

/** Version 1 kept its notes here, each with the id of the message that it follows. They were user messages. */
const notes = z.array(z.object({ after: z.string(), texts: z.array(z.string()) }));

/** Until version 3, how far the messages were read: the last message of the last prompt, and the reply to it. */
const cursor = z.object({ last: z.string().optional(), reply: z.string().optional() });

// The core checks `saved` itself, and takes the bare snapshot of version 1 as well.
const readable = z.union([
  z.object({ version: z.literal([2, 3]), saved: z.unknown(), cursor: cursor.optional(), notes: notes.optional() }),
  z
    .object({ version: z.literal(1), snapshot: z.unknown(), cursor, notes })
    .transform((v1) => ({ ...v1, saved: v1.snapshot })),
]);

export interface Stored {
  saved?: unknown;
  lastReadId?: string | undefined;
  notes?: z.infer<typeof notes> | undefined;
}

/** Reads the private state key `_unloop`, which users store in their checkpoints. Gives nothing if it is unreadable. */
export function readStored(value: unknown, messages: BaseMessage[]): Stored | undefined {
  const stored = value === undefined ? undefined : readable.safeParse(value).data;
  if (!stored) return undefined;
  const notes = stored.notes?.filter(({ after }) => messages.some(({ id }) => id === after));
  if (owesReminder(messages.findLast(({ type }) => type === "ai"))) return { notes };
  return { notes, saved: stored.saved, lastReadId: stored.cursor && lastReadId(stored.cursor, messages) };
}

export function toStored(run: LangChainRun, notes: Stored["notes"]): object {
  return { version: 3, saved: run.save(), ...(notes?.length && { notes }) };
}

/** A reply without calls was read when it came. One with calls is read with their results. */
function lastReadId({ last, reply }: z.infer<typeof cursor>, messages: BaseMessage[]): string | undefined {
  const index = messages.findLastIndex(({ id }) => id === reply);
  if (index < 0) return last;
  return readReply(messages[index] as BaseMessage).calls?.length ? messages[index - 1]?.id : reply;
}

/** An outer middleware may call the model twice in one step. */
const latest = <Value>(_: Value, next: Value): Value => next;

const noFindings = (): LoopGuardResult => ({ outcome: "clear", stopped: false, findings: [] });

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
 * Adds to the writes of the running model step. Returning a `Command` would be the usual way, but createAgent drops it
 * beside a structured response, and carrying that response in one hides it from outer middleware.
 */
export async function writeState(
  update: { _unloop: object; loopGuard: LoopGuardResult } | { messages: BaseMessage[] },
): Promise<void> {
  await Channel.writeTo([], update).invoke(undefined, getConfig());
}
