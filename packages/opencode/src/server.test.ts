// What the real program cannot be made to do, or only slowly. This host has the shapes that it was seen to give.
import { readFileSync } from "node:fs";
import { beforeEach, expect, it, vi } from "vitest";
import plugin from "./server.ts";
import terminalPlugin from "./tui.ts";

const RELEASED = JSON.parse(readFileSync(new URL("fixtures/record-v1.json", import.meta.url), "utf8"));
const [PROMPT, FAILED_STEP] = RELEASED.messages;

beforeEach(() => {
  vi.stubEnv("OPENCODE_CONFIG_DIR", "/nowhere");
  vi.spyOn(console, "error")
    .mockImplementation(() => {})
    .mockClear();
});

function sentFor({ id, type }, result = { type: "text", value: "failed" }) {
  if (type !== "assistant") return type === "user" ? [{ id, role: "user", content: [] }] : [];
  return [
    { id, role: "assistant", content: [] },
    { role: "tool", content: [{ type: "tool-result", result }] },
  ];
}

async function start({ stored = new Map(), deleted = [] } = {}) {
  const [hooks, notices, messages] = [{}, [], []];
  const hook = async (name, callback) => Object.assign(hooks, { [name]: callback });
  const host = {
    location: { directory: "/nowhere" },
    options: {},
    session: { hook, get: vi.fn(async () => ({})), context: async () => structuredClone(messages) },
    tool: { hook, list: async () => [] },
    command: { transform: async (edit) => edit({ add: ({ execute }) => hook("command", execute) }) },
    event: { subscribe: () => deleted.map((sessionID) => ({ type: "session.deleted", data: { sessionID } })) },
    storage: {
      get: async (key) => structuredClone(stored.get(key)),
      set: async (key, value) => stored.set(key, JSON.parse(JSON.stringify(value))),
      remove: async (key) => stored.delete(key),
    },
    rpc: { register: async () => ({ events: { emit: async (_, notice) => notices.push(notice) } }) },
  };
  await plugin.setup(host);
  async function request(result) {
    const event = { sessionID: "main", messages: messages.flatMap((each) => sentFor(each, result)), tools: {} };
    await hooks.context(event);
    return event.messages;
  }
  /** Adds failing steps, each followed by a request, and gives the last request's messages. */
  async function fail(count, result) {
    if (messages.length === 0) messages.push(PROMPT);
    let sent = await request(result);
    for (let step = 0; step < count; step++) {
      const { length } = messages;
      messages.push({ ...FAILED_STEP, id: `step-${length}`, time: { created: length, completed: length } });
      sent = await request(result);
    }
    return sent;
  }
  const command = (sessionID) => hooks.command({ sessionID, prompt: { text: "" } });
  return { host, notices, messages, request, fail, command };
}

it("opens a record of version 1, with its note, its count and its report", async () => {
  const { messages, notices, request, command } = await start({ stored: new Map([["main", RELEASED.record]]) });
  messages.push(...RELEASED.messages, { ...PROMPT, id: "next" });
  const [{ notes }] = Object.values(RELEASED.record.marks);
  expect((await request())[6].content[0].result.value).toBe(`failed\n\n${notes[0].text}`);
  await command("main");
  expect(notices).toEqual([expect.objectContaining({ text: expect.stringMatching(/Steps seen: 4.*stock\.txt/s) })]);
});

it("leaves a record of a newer release alone, says so, and lets the run go on", async () => {
  const stored = new Map([["main", { version: 2 }]]);
  const { notices, fail } = await start({ stored });
  await fail(0);
  expect(notices).toMatchObject([{ kind: "warning", text: expect.stringContaining("update unloop") }]);
  expect(stored.get("main")).toEqual({ version: 2 });
});

it("drops a session from memory when many others come, and still stops it at 10", async () => {
  const { host, fail, command } = await start();
  await fail(6);
  for (let other = 0; other < 100; other++) await command(`other-${other}`);
  expect(JSON.stringify(await fail(3)).match(/\[unloop\]/g)).toHaveLength(3);
  expect(host.session.get.mock.calls.filter(([{ sessionID }]) => sessionID === "main")).toHaveLength(2);
  await expect(fail(1)).rejects.toThrow("unloop stopped this run");
});

it("stops a loop although nothing can be saved, and warns once", async () => {
  const { host, notices, fail } = await start();
  host.storage.set = () => Promise.reject(new Error("the disk is full"));
  await expect(fail(10)).rejects.toThrow("unloop stopped this run");
  expect(notices.filter(({ kind }) => kind === "warning")).toHaveLength(1);
});

it("removes the record of a deleted session", async () => {
  const stored = new Map(Object.entries({ gone: RELEASED.record, kept: RELEASED.record }));
  await start({ stored, deleted: ["gone"] });
  await expect.poll(() => [...stored.keys()]).toEqual(["kept"]);
});

it("puts a reminder after a result's image", async () => {
  const image = { type: "file", uri: "data:image/png;base64,AAAA" };
  const sent = await (await start()).fail(3, { type: "content", value: [image] });
  expect(sent.at(-1).content[0].result.value).toEqual([
    image,
    { type: "text", text: expect.stringContaining("[unloop]") },
  ]);
});

// As seen of opencode-ai 1.19.5, which is too large to install for this alone.
it("tells a user of version 1, once, and does nothing else", async () => {
  const showToast = vi.fn(async () => {});
  for (const _folder of ["first", "second"]) {
    const hooks = await plugin.server({ client: { tui: { showToast } } });
    await plugin.setup({});
    expect(Object.keys(hooks)).toEqual(["chat.message"]);
    await hooks["chat.message"]();
  }
  expect(console.error.mock.calls).toEqual([[expect.stringContaining("needs opencode 2")]]);
  expect(showToast).toHaveBeenCalledOnce();
});

it("shows a terminal only the notices of the session that it has open", () => {
  const on = vi.fn();
  const [show, alert] = [vi.fn(), vi.fn()];
  const ui = { router: { current: () => ({ sessionID: "open" }) }, toast: { show }, dialog: { alert, set() {} } };
  terminalPlugin.setup({ data: { on }, ui });
  const [[, receive]] = on.mock.calls;
  for (const sessionID of ["open", "other"]) {
    for (const kind of ["report", "answer"]) receive({ data: { sessionID, kind, text: `${sessionID} ${kind}` } });
  }
  expect([...show.mock.calls, ...alert.mock.calls]).toMatchObject([
    [{ message: "open report" }],
    [{ message: "open answer" }],
  ]);
});
