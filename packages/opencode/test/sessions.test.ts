// What is particular to opencode, through the real server.
import { writeFileSync } from "node:fs";
import { ANSWER, lookup, remindedAfter, remindersIn, replies, startModelServer, textOf, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { afterAll, describe, expect, it } from "vitest";
import { startService } from "./service.ts";

const service = await startService();
afterAll(() => service.stop());

const FAILURE = "the warehouse database is locked";
const locked = () => Promise.reject(new Error(FAILURE));
const stockOf = ({ input }) => `stock of ${input.query}`;
const crates = (count) => times(count, () => lookup("crates"));
const call = (tool, input) => ({ calls: [{ tool, input }] });
const script = (code) => call("execute", { code });
const resultsIn = ({ messages }) => messages.filter(({ role }) => role === "tool").map(textOf);
const SHORT_LADDER = { thresholds: [2], stopAt: 4 };

describe("subagents", () => {
  const delegate = call("subagent", { agent: "general", description: "Count", prompt: "Count the crates." });
  const isSubagent = ({ raw }) => raw.includes("You are a subagent");
  /** The parent delegates once, and then answers. */
  const family = (child) => (request, index) =>
    isSubagent(request) ? child(index) : index === 0 ? delegate : { text: ANSWER };

  it("stops a subagent, tells its parent why, and lets the parent go on", async () => {
    await using server = await startModelServer({ model: family(() => lookup("crates")), tool: locked });
    const session = await service.open(server.url, SHORT_LADDER);
    expect(await session.send("Delegate.")).toBeUndefined();
    expect(remindedAfter(server.requests.filter(isSubagent))).toEqual([2]);
    expect(server.toolRuns).toHaveLength(4);
    expect(resultsIn(server.requests.at(-1))).toEqual([expect.stringMatching(`unloop stopped.*${FAILURE}`)]);
    await expect.poll(() => session.notices("finding")).toHaveLength(2);
  });

  it("counts a subagent's dollars as it spends them, and stops both", async () => {
    await using server = await startModelServer({ model: family((step) => lookup(`aisle ${step}`)), tool: stockOf });
    const session = await service.open(server.url, { budget: { cost: 5 } });
    // Each request costs $1. The parent's counts when its step ends.
    expect(await session.send("Delegate.")).toMatch(/unloop stopped.*\$6.*\$5/s);
    expect(server.requests).toHaveLength(6);
  });

  it("pauses a subagent with its parent", async () => {
    const child = (step) => (step < 7 ? lookup("crates") : { text: "None." });
    await using server = await startModelServer({ model: family(child), tool: locked });
    const session = await service.open(server.url, SHORT_LADDER);
    await session.post("command", { name: "unloop", text: "off" });
    await session.send("Delegate.");
    expect(server.toolRuns).toHaveLength(6);
    expect(server.requests.flatMap(remindersIn)).toEqual([]);
  });
});

describe("refusing", () => {
  const ONE_PAYMENT = { tools: { shop_pay: { maxIdentical: 1 } } };

  it.each([
    ["as the tool wants them", "5"],
    ["that opencode has to repair", '"5"'],
  ])("runs a limited call once, inside scripts, with arguments %s", async (_, cents) => {
    const pay = `await tools.shop.pay({ cents: ${cents} });`;
    await using server = await startModelServer({ model: replies([script(pay + pay), script(`return ${pay}`)]) });
    const session = await service.open(server.url, ONE_PAYMENT);
    await session.send("Pay.");
    expect(server.toolRuns).toEqual([{ tool: "pay", input: { cents: 5 } }]);
    expect(resultsIn(server.requests.at(-1))).toEqual(times(2, () => expect.stringContaining("[unloop]")));
    expect((await session.outcome()).warnings).toEqual([]);
  });

  it("limits a command that the model sends to bash, which opencode runs as shell", async () => {
    await using server = await startModelServer({
      model: replies(times(3, () => call("bash", { command: "git push" }))),
    });
    const session = await service.open(server.url, { tools: { "shell(git push*)": { maxIdentical: 1 } } });
    await session.send("Push.");
    expect(server.toolRuns).toHaveLength(1);
  });
});

describe("what the model has seen", () => {
  const isSummary = ({ messages }) =>
    /summar/i.test(textOf(messages.at(-1))) && !textOf(messages.at(-1)).includes("checkpoint");
  const aside = (request) => (isSummary(request) ? { text: "## Objective\nCount the crates." } : undefined);

  it("stays in a fork, and in the request for a summary", async () => {
    await using server = await startModelServer({ model: replies(crates(3)), tool: locked, aside });
    const session = await service.open(server.url);
    await session.send("Count.");
    const fork = await session.fork();
    await fork.send("Again.");
    await fork.post("compact");
    await fork.idle();
    expect([server.requests[4], server.asides[0]].map((request) => remindersIn(request).length)).toEqual([1, 1]);
    expectStablePrefix(server.requests);
    expect(server.refusals).toEqual([]);
  });

  it("keeps the evidence through a compaction in mid-turn", async () => {
    const steps = crates(14).with(3, { ...lookup("crates"), usage: { input: 195_000, output: 50 } });
    await using server = await startModelServer({ model: replies(steps), tool: locked, aside });
    const session = await service.open(server.url);
    expect(await session.send("Count.")).toContain(FAILURE);
    expect((await session.messages())[0]).toMatchObject({ type: "compaction", status: "completed" });
    // After a summary, the model may make a call once more for free.
    expect(server.requests).toHaveLength(11);
    expectStablePrefix(server.requests.slice(4));
  });

  it("sends the same reminder again when a request is retried", async () => {
    await using server = await startModelServer({ model: replies([...crates(3), { status: 529 }, lookup("kegs")]) });
    const session = await service.open(server.url);
    await session.send("Count.");
    expect(server.requests.map((request) => remindersIn(request).length)).toEqual([0, 0, 0, 1, 1, 1]);
    expectStablePrefix(server.requests);
  });
});

it("gives a report when an agent's limit on steps ends a loop", async () => {
  await using server = await startModelServer({ model: replies(crates(14)), tool: locked });
  const session = await service.open(server.url);
  await session.post("agent", { agent: "brief" });
  await session.send("Count.");
  expect(await session.outcome()).toMatchObject({ outcome: "stuck", stopped: false });
  await expect.poll(() => session.notices("report")).toEqual([expect.stringContaining(FAILURE)]);
});

it("answers /unloop, pauses across a restart and resumes, and tells the model nothing of it", async () => {
  const model = replies([...crates(4), ...crates(5), { text: ANSWER }, ...crates(9)]);
  await using server = await startModelServer({ model, tool: locked });
  const session = await service.open(server.url, SHORT_LADDER);
  async function unloop(text) {
    const { length } = session.notices("answer");
    await session.post("command", { name: "unloop", text });
    await expect.poll(() => session.notices("answer")).toHaveLength(length + 1);
    return session.notices("answer").at(-1);
  }

  const report = await session.send("Count.");
  expect(await unloop(" OFF ")).toContain("Paused");
  await service.reload();
  expect(await unloop("")).toContain(report);
  expect(await session.send("Count again.")).toBeUndefined();
  expect(await unloop("of")).toContain("/unloop off");
  expect(await unloop("on")).toContain(`Mode: stop. Steps seen: 10. Settings: ${service.settingsFile}`);
  expect(await session.send("Once more.")).toContain(FAILURE);
  expect(server.requests).toHaveLength(14);
  expect(server.requests.at(-1).raw).not.toMatch(/\/unloop o|Paused/);
});

it("reads changed settings at the next message, and names a bad one once", async () => {
  await using server = await startModelServer({ model: replies([{ text: ANSWER }, ...crates(9)]), tool: locked });
  const session = await service.open(server.url, { budget: { cost: "plenty" } });
  await session.send("Hello.");
  writeFileSync(service.settingsFile, JSON.stringify({ ...SHORT_LADDER, budget: { cost: "plenty" } }));
  expect(await session.send("Count.")).toContain(FAILURE);
  expect(server.toolRuns).toHaveLength(4);
  expect(session.notices("warning")).toEqual([expect.stringContaining("plenty")]);
});
