import { asEntries, asEntry, asText, type Entry, groupBy, parseOrKeep, runId, timeOf } from "./entry.ts";
import type { Format } from "./format.ts";
import { langChain } from "./langchain.ts";

/**
 * What `getState`, `getStateHistory` and the server's threads give, and checkpoints with or without their tuple. Each
 * holds the whole conversation so far, so a thread is read from its newest.
 */
export const langGraph: Format = {
  name: "langgraph",
  recognises: (states) => states.some((state) => Array.isArray(valuesOf(state).messages) || state.encodedAs),
  faultIn(state) {
    if (state.encodedAs) return `is a checkpoint saved as ${asText(state.encodedAs)}; save the thread's state as JSON`;
    const messages = messagesOf(state);
    return messages.length === 0 || langChain.recognises(messages)
      ? undefined
      : "holds messages that are not LangChain's";
  },
  read(states) {
    const withMessages = states.filter((state) => messagesOf(state).length > 0);
    // With no id, a thread is known by its first message.
    const threads = groupBy(withMessages, (state) => threadOf(state) ?? JSON.stringify(messagesOf(state)[0]));
    return [...threads.values()].flatMap((history) => {
      const newest = history.reduce((best, state) => (compareAge(state, best) > 0 ? state : best));
      return langChain.read(messagesOf(newest)).map((run) => ({ ...run, id: threadOf(newest) }));
    });
  },
  *runsIn(database) {
    if (!database.hasTable("checkpoints") || !database.hasTable("writes")) return;
    const newest = "SELECT thread_id, checkpoint_ns, max(checkpoint_id) AS id FROM checkpoints GROUP BY 1, 2";
    const one = `SELECT type, CAST(checkpoint AS TEXT) AS text FROM checkpoints
      WHERE thread_id = ? AND checkpoint_ns = ? AND checkpoint_id = ?`;
    for (const { id, ...configurable } of database.rows(newest)) {
      const [{ type, text } = {}] = database.rows(one, configurable.thread_id, configurable.checkpoint_ns, id);
      const state = { config: { configurable }, checkpoint: parseOrKeep(text) };
      // Python's checkpointer saves MessagePack.
      if (type !== "json") yield [{ encodedAs: type }];
      else if (messagesOf(state).length > 0) yield [state];
    }
  },
};

function valuesOf(state: Entry): Entry {
  return asEntry(state.values ?? state.channel_values ?? asEntry(state.checkpoint).channel_values);
}

function messagesOf(state: Entry): Entry[] {
  return asEntries(valuesOf(state).messages);
}

/** A subgraph has a namespace in its thread, and is a run of its own. */
function threadOf(state: Entry): string | undefined {
  const { thread_id: thread, checkpoint_ns: namespace } = {
    ...state,
    ...asEntry(state.checkpoint),
    ...asEntry(asEntry(state.config).configurable),
  };
  return runId(typeof thread === "number" ? String(thread) : asText(thread), asText(namespace));
}

/** Positive when `a` is the newer. */
function compareAge(a: Entry, b: Entry): number {
  const savedAt = (state: Entry): number =>
    timeOf(state.createdAt ?? state.created_at ?? state.ts ?? asEntry(state.checkpoint).ts) ?? 0;
  return savedAt(a) - savedAt(b) || messagesOf(a).length - messagesOf(b).length;
}
