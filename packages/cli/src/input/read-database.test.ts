import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, it, onTestFinished } from "vitest";
import { fixture, folderWith, LADDER, scanInput, scanPaths, verdicts } from "../../test/run.ts";

const saved = (name) => JSON.parse(fixture(`recorded/${name}.json`));
const essentials = ({ id, project, steps, tokens, cost, findings }) => ({ id, project, steps, tokens, cost, findings });

/** A database that its program still has open, so that the rows are only in the write-ahead log. */
function databaseWith(tables) {
  const folder = folderWith();
  const database = new DatabaseSync(join(folder, "runs.db"));
  onTestFinished(() => database.close());
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF");
  for (const [table, rows] of Object.entries(tables)) {
    const columns = Object.keys(rows[0]);
    database.exec(`CREATE TABLE ${table} (${columns})`);
    const insert = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => "?")})`);
    for (const row of rows.toReversed()) insert.run(...Object.values(row));
  }
  return folder;
}

function opencode1({ info, messages }) {
  const row = (id, data, more) => ({ id, session_id: info.id, data: JSON.stringify(data), ...more });
  return {
    session: [{ id: info.id, directory: info.directory, time_created: info.time.created }],
    message: messages.map(({ info: own }) => row(own.id, own, { time_created: own.time.created })),
    part: messages.flatMap(({ parts }) => parts.map((part) => row(part.id, part, { message_id: part.messageID }))),
  };
}

/** The parts of every other response are in a table of their own, as they are while it is being written. */
function opencode2({ info, messages }) {
  const row = (data, more) => ({ session_id: info.id, data: JSON.stringify(data), ...more });
  const isApart = (message, seq) => message.content && seq % 2 === 0;
  return {
    session_v2: [{ id: info.id, directory: info.location.directory, time_created: info.time.created }],
    session_message: messages.map(({ id, type, ...data }, seq) =>
      row(isApart(data, seq) ? { ...data, content: [] } : data, { id, type, seq }),
    ),
    session_part: messages
      .filter(isApart)
      .flatMap(({ id, content }) => content.map((part, ordinal) => row(part, { message_id: id, ordinal }))),
  };
}

it("reads both kinds of opencode's tables as it reads the exports, and leaves the files as they were", async () => {
  const exports = [saved("opencode-2-loop"), saved("opencode-1-healthy")];
  const folder = databaseWith({ ...opencode2(exports[0]), ...opencode1(exports[1]) });
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);
  const before = contents();
  const { runs } = await scanPaths(join(folder, "runs.db"));
  expect(runs.map(essentials)).toEqual((await scanInput(exports)).runs.map(essentials));
  expect(runs.map(verdicts)).toEqual([LADDER, []]);
  expect(contents()).toEqual(before);
});

it("leaves the steps of an opencode session with it, and not with its fork", async () => {
  const original = saved("opencode-2-loop");
  const fork = {
    info: { id: "fork", time: { created: original.info.time.updated + 1000 } },
    messages: original.messages,
  };
  const { runs } = await scanInput([fork, original]);
  expect(runs.map(({ id, steps }) => `${id} ${steps}`)).toEqual([`${original.info.id} 12`, "fork 0"]);
});

it("reads each thread of Mastra's table", async () => {
  const messages = [...saved("mastra-loop").messages, ...saved("mastra-healthy").messages];
  const rows = messages.map(({ threadId, content, ...row }) => ({
    ...row,
    thread_id: threadId,
    content: JSON.stringify(content),
  }));
  const { runs } = await scanPaths(join(databaseWith({ mastra_messages: rows }), "runs.db"));
  expect(runs.map((run) => [run.id, verdicts(run)])).toEqual([
    ["healthy", []],
    ["loop", LADDER],
  ]);
});

const checkpoint = (id, type, messages) => ({
  ...{ thread_id: "t", checkpoint_ns: "", checkpoint_id: id, type },
  checkpoint: Buffer.from(JSON.stringify({ channel_values: { messages } })),
});

it("reads a thread's newest checkpoint in LangGraph's table", async () => {
  const checkpoints = [checkpoint("1", "json", []), checkpoint("2", "json", saved("langgraph-loop").values.messages)];
  const { runs } = await scanPaths(join(databaseWith({ checkpoints, writes: [{ id: 1 }] }), "runs.db"));
  expect(runs.map((run) => [run.id, verdicts(run)])).toEqual([["t", LADDER]]);
});

it.each([
  [{ checkpoints: [checkpoint("1", "msgpack", [])], writes: [{ id: 1 }] }, "is a checkpoint saved as msgpack"],
  [{ orders: [{ id: 7 }] }, "holds nothing that could be a run"],
])("names a database that it cannot read", async (tables, cause) => {
  const { code, stderr } = await scanPaths(join(databaseWith(tables), "runs.db"));
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it("names a damaged database", async () => {
  const { code, stderr } = await scanPaths(folderWith({ "runs.db": `SQLite format 3\0${"x".repeat(5000)}` }));
  expect([code, stderr]).toEqual([2, expect.stringContaining("runs.db: file is not a database")]);
});
