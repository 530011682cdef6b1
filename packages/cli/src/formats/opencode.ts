import { withoutCaption } from "./captions.ts";
import {
  asEntries,
  asEntry,
  asText,
  type Entry,
  groupBy,
  isEntry,
  parseOrKeep,
  sumOf,
  textOf,
  timeOf,
} from "./entry.ts";
import { EventLog, type SavedResult } from "./event-log.ts";
import type { Database, Format, SavedRequest } from "./format.ts";

// opencode 1 saves a message as `{ info, parts }`. opencode 2 has the same fields at the top, and `content` for `parts`.

/** A subagent's answer starts with the id of its session, which is new each time. */
const SUBAGENT_ID = /^(?:<(?:task|subagent) [^>\n]*>|task_id: ses_\w+.*)\n+/;

/** A session as `opencode export` or `opencode session export` prints it, or as the database has it. */
export const opencode: Format = {
  name: "opencode",
  recognises: (messages) =>
    messages.some(
      ({ info, parts, type, time, text, content }) =>
        (asEntry(info).role && Array.isArray(parts)) ||
        (isEntry(time) && ((type === "user" && typeof text === "string") || (type === "assistant" && content))),
    ),
  read(messages, envelope) {
    const session = asEntry(envelope?.info);
    const log = new EventLog();
    for (const message of messages) addMessage(message, timeOf(asEntry(session.time).created) ?? 0, log);
    const project = asText(session.directory ?? asEntry(session.location).directory);
    return [{ id: asText(session.id), project, events: log.finish() }];
  },
  *runsIn(database) {
    // After an upgrade, a database has both kinds of table.
    const upgraded = new Set<unknown>();
    for (const session of sessionsIn(database, "session_v2", "session_message")) {
      const messages = messagesOfVersion2(database, session.id);
      if (messages.length > 0) upgraded.add(session.id);
      yield { info: session, messages };
    }
    for (const session of sessionsIn(database, "session", "part")) {
      if (!upgraded.has(session.id)) yield { info: session, messages: messagesOfVersion1(database, session.id) };
    }
  },
};

function addMessage(message: Entry, sessionStart: number, log: EventLog): void {
  const info = isEntry(message.info) ? message.info : message;
  const parts = asEntries(message.parts ?? message.content);
  const partsOf = (type: string): Entry[] => parts.filter((part) => part.type === type);
  const role = info.role ?? info.type;

  if (role === "compaction" || info.summary === true) {
    log.add({ type: "compaction" });
    log.addCharge(requestOf(info, sessionStart));
  } else if (role === "synthetic") log.addPrompt(asText(info.text), true);
  else if (role === "user" && partsOf("compaction").length === 0) {
    // opencode adds text of its own, such as a file that the person mentioned.
    const typed = partsOf("text").filter(({ synthetic }) => !synthetic);
    const isAutomated = typed.length === 0 && partsOf("text").length > 0;
    log.addPrompt(asText(info.text) ?? textOf(isAutomated ? parts : typed), isAutomated);
  } else if (role === "assistant") {
    const [text, reasoning, calls] = [textOf(partsOf("text")), textOf(partsOf("reasoning")), partsOf("tool")];
    if (!text && !reasoning && calls.length === 0) return;
    log.addStep({ text, reasoning, ...requestOf(info, sessionStart) });
    calls.forEach((call, id) => {
      const tool = call.tool ?? call.name;
      const outcome = outcomeOf(call);
      log.addCall(id, tool, withoutCaption(tool, asEntry(call.state).input));
      if (outcome) log.addResult({ id, ...outcome });
    });
  }
}

function outcomeOf(call: Entry): Omit<SavedResult, "id"> | undefined {
  const { status, output, content, error, metadata, time = call.time } = asEntry(call.state);
  if (status === "error") return { output: asEntry(error).message ?? error, isError: true };
  if (status !== "completed") return undefined;
  const isText = asEntries(content).every(({ type }) => type === "text");
  const printed = output ?? (isText ? textOf(content) : content);
  const { start, end, ran = start, completed = end } = asEntry(time);
  return {
    output: typeof printed === "string" ? printed.replace(SUBAGENT_ID, "") : printed,
    // A command that fails counts as completed, and in opencode 1 so does a call to an unknown tool.
    isError: !!sumOf(asEntry(metadata).exit) || call.tool === "invalid",
    durationMs: (sumOf(completed) ?? 0) - (sumOf(ran) ?? Infinity),
  };
}

function requestOf(info: Entry, sessionStart: number): SavedRequest {
  const tokens = asEntry(info.tokens);
  const { read, write } = asEntry(tokens.cache);
  const [cacheRead, cacheWrite, input] = [read, write, tokens.input].map((count) => sumOf(count));
  // Earlier releases count reasoning inside `output`, and later ones beside it. `total` is right in both.
  const beyondInput = (sumOf(tokens.total) ?? 0) - (sumOf(input, cacheRead, cacheWrite) ?? 0);
  const output = beyondInput > 0 ? beyondInput : sumOf(tokens.output, tokens.reasoning);
  const { created, completed } = asEntry(info.time);
  const time = timeOf(created);
  return {
    model: asText(info.modelID ?? asEntry(info.model).id),
    time,
    tokenCounts: { input, cacheRead, cacheWrite, output },
    // A subscription's requests are saved with a cost of 0.
    cost: sumOf(info.cost) || undefined,
    // A fork gives its copies new ids, but leaves their times.
    identity: time === undefined ? undefined : `opencode ${time} ${timeOf(completed)} ${input} ${output}`,
    isInherited: time !== undefined && time < sessionStart,
  };
}

function sessionsIn(database: Database, table: string, companionTable: string): Entry[] {
  if (!database.hasTable(table) || !database.hasTable(companionTable)) return [];
  const rows = database.rows(`SELECT id, directory, time_created FROM ${table} ORDER BY time_created, id`);
  return rows.map(({ id, directory, time_created: created }) => ({ id, directory, time: { created } }));
}

function messagesOfVersion1(database: Database, session: unknown): Entry[] {
  const parts = partsByMessage(database, "SELECT message_id, data FROM part WHERE session_id = ? ORDER BY id", session);
  const rows = database.rows("SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id", session);
  return rows.map(({ id, data }) => ({ info: parseOrKeep(data), parts: parts(id) ?? [] }));
}

function messagesOfVersion2(database: Database, session: unknown): Entry[] {
  const query = "SELECT message_id, data FROM session_part WHERE session_id = ? ORDER BY ordinal";
  const parts = database.hasTable("session_part") ? partsByMessage(database, query, session) : undefined;
  const rows = database.rows("SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq", session);
  return rows.map(({ id, type, data }) => {
    const message = asEntry(parseOrKeep(data));
    return { ...message, type, content: parts?.(id) ?? message.content };
  });
}

function partsByMessage(database: Database, query: string, session: unknown): (id: unknown) => unknown[] | undefined {
  const rows = groupBy(database.rows(query, session), (row) => row.message_id);
  return (id) => rows.get(id)?.map(({ data }) => parseOrKeep(data));
}
