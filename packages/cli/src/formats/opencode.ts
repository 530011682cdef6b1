import { read, type StoredMessage, type ToolPart } from "@unloop/opencode/events";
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
import { EventLog } from "./event-log.ts";
import type { Database, Format, SavedRequest } from "./format.ts";

// opencode 1 saves a message as `{ info, parts }`. opencode 2 has the same fields at the top, and `content` for `parts`.

/** In opencode 1, a subagent's answer starts with the id of its session, which is new each time. */
const TASK_ID = /^(?:<task [^>\n]*>|task_id: ses_\w+.*)\n+/;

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

function addMessage(saved: Entry, sessionStart: number, log: EventLog): void {
  const info = isEntry(saved.info) ? saved.info : saved;
  const message = asStored(info, asEntries(saved.parts ?? saved.content));
  // Usage is left out of the message, since the scan wants it by kind of token and by model.
  for (const entry of read(message)) log.add(entry, requestOf(info, sessionStart));
  if (message.type === "compaction") log.addCharge(requestOf(info, sessionStart));
}

/** A message of either version, in the shape of version 2 and with every field of the type that it should have. */
function asStored(info: Entry, parts: Entry[]): StoredMessage {
  const partsOf = (type: string): Entry[] => parts.filter((part) => part.type === type);
  const type = asText(info.role ?? info.type) ?? "";
  if (type === "compaction" || info.summary === true) {
    return { type: "compaction", time: {}, status: asText(info.status) ?? "completed" };
  }
  if (type === "assistant") {
    const texts = (["text", "reasoning"] as const).flatMap((kind) => {
      const text = textOf(partsOf(kind));
      return text ? { type: kind, text } : [];
    });
    return { type, time: {}, content: [...texts, ...partsOf("tool").map(asToolPart)] };
  }
  // Version 1 asks for a summary in the user's role, and adds text of its own, such as a file that the person mentioned.
  if (partsOf("compaction").length > 0) return { type: "system", time: {} };
  const typed = partsOf("text").filter(({ synthetic }) => !synthetic);
  if (typed.length === 0 && partsOf("text").length > 0) return { type: "synthetic", time: {}, text: textOf(parts) };
  return { type, time: {}, text: asText(info.text) ?? textOf(typed) };
}

function asToolPart(part: Entry, id: number): ToolPart {
  const name = asText(part.tool ?? part.name) ?? "";
  const { status, input, output, content, error, metadata, time = part.time } = asEntry(part.state);
  const { start, end, ran = start, completed = end } = asEntry(time);
  const { exit, error: hasFailed, toolCalls } = asEntry(metadata);
  const blocks =
    typeof output === "string" ? [{ type: "text", text: output.replace(TASK_ID, "") }] : asEntries(content);
  const message = asText(asEntry(error).message ?? error);
  const state = {
    // In version 1, a call to an unknown tool counts as completed.
    status: part.tool === "invalid" ? "error" : (asText(status) ?? ""),
    input: "tool" in part ? withoutCaption(name, input) : input,
    content: blocks.map((block) => ({ ...block, type: asText(block.type) ?? "", text: asText(block.text) })),
    ...(message !== undefined && { error: { type: asText(asEntry(error).type), message } }),
    metadata: {
      exit: sumOf(exit),
      error: hasFailed,
      toolCalls: asEntries(toolCalls).map((call) => ({
        ...call,
        tool: asText(call.tool) ?? "",
        status: asText(call.status) ?? "",
      })),
    },
  };
  return { type: "tool", id, name, state, time: { ran: sumOf(ran), completed: sumOf(completed) } };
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
