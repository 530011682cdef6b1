// What the plugin keeps of a session, in opencode's storage for plugins. Users store it, so it has a version.
import type { LoopGuardResult, Usage } from "@unloop/core";
import type { Mark, SavedRun } from "@unloop/core/adapter";
import type { Host } from "./host.ts";
import type { StoredMessage } from "./stored-message.ts";

const VERSION = 1;

export interface SessionRecord {
  version: number;
  /** Each response's mark, by the key of the message before that response. */
  marks: Record<string, Mark>;
  run?: SavedRun;
  /** How the latest turn ended. */
  result?: LoopGuardResult | undefined;
  lastReport?: string;
  /** How much of a subagent's spending its parent's budget has counted. */
  charged?: Usage;
}

/** A fork starts with the marks of its origin, since its model has seen the same notes. */
export async function loadRecord(host: Host, sessionID: string, originID?: string): Promise<SessionRecord> {
  const record = (await host.storage.get(sessionID)) as SessionRecord | undefined;
  if (record && record.version > VERSION) throw new Error("a newer release has guarded this session; update unloop");
  return record ?? { version: VERSION, marks: originID ? (await loadRecord(host, originID)).marks : {} };
}

/**
 * The messages that are complete, each response with its mark. `nextKey` is for the mark of the response that is due.
 * A key holds a time, since a fork gives its messages new ids.
 */
export async function markedMessages(host: Host, sessionID: string, { marks }: SessionRecord) {
  const stored = await host.session.context({ sessionID });
  const last = stored.findLast(isTurnOfSpeech);
  // It still streams, or its request is being retried.
  if (last?.type === "assistant" && !last.time.completed) stored.length = stored.indexOf(last);
  let nextKey = "";
  const messages = stored.map((message): StoredMessage => {
    const marked = message.type === "assistant" ? { ...message, mark: marks[nextKey] } : message;
    if (isTurnOfSpeech(message)) nextKey = `${message.type} ${message.time.created}`;
    return marked;
  });
  return { messages, nextKey };
}

/** Other messages, such as a change of model, can be added while a request is under way. */
function isTurnOfSpeech({ type, status }: StoredMessage): boolean {
  return ["user", "synthetic", "assistant"].includes(type) || (type === "compaction" && status === "completed");
}
