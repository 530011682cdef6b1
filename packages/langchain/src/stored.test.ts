import { readFileSync } from "node:fs";
import { AIMessage, mapStoredMessagesToChatMessages } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { createGuard } from "@unloop/core";
import { remindersIn, replies, textOf } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { describe, expect, it, vi } from "vitest";
import { say } from "../test/agents.ts";
import { guardedAgent } from "../test/guards.ts";
import { countsOf, lookups, serve, THREAD } from "../test/stories.ts";
import { toEvents } from "./events.ts";

/** Each holds a thread after six equal steps, so with two reminders. */
const saved = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/${version}/thread.json`, import.meta.url), "utf8"));

async function goOn({ messages, _unloop }, kind = "middleware") {
  const { url, requests } = await serve({ model: replies(lookups(9)) });
  const [onVerdict, onError] = [vi.fn(), vi.fn()];
  const { agent, send } = guardedAgent(kind, url, { onVerdict, onError }, { checkpointer: new MemorySaver() });
  await agent.graph.updateState(THREAD, { messages: mapStoredMessagesToChatMessages(messages), _unloop }, "tools");
  await send(null);
  await send(say("Thanks."));
  expectStablePrefix(requests);
  const remindedIn = requests[0].messages.filter((message) => textOf(message).includes("[unloop]"));
  const counts = countsOf(onVerdict).slice(0, 4);
  return { counts, roles: remindedIn.map(({ role }) => role), faults: onError.mock.calls.length };
}

describe("a saved thread", () => {
  it.each([
    ["v1", "user"],
    ["v2", "tool"],
    ["v3", "tool"],
  ])("opens from %s, with its evidence, and its reminders where the model saw them", async (version, role) => {
    expect(await goOn(saved(version))).toMatchObject({ roles: [role, role], faults: 0, counts: [8, 10, 3] });
  });

  it.each([
    [{ version: 4 }, [8, 10]],
    ["damaged", [8, 10]],
    [{ ...saved("v1")._unloop, snapshot: { version: 1 } }, [3, 5]],
  ])("is reported once when its state cannot be read, and still guarded (%#)", async (_unloop, firstCounts) => {
    const { counts, faults } = await goOn({ ...saved("v1"), _unloop });
    expect([counts.slice(0, 2), faults]).toEqual([firstCounts, 1]);
  });
});

describe("a mark of version 1", () => {
  it("puts what the handler showed back at the end of its result", async () => {
    const { messages } = saved("v1");
    for (const { data } of messages) {
      if (data.response_metadata.unloop) data.response_metadata.unloop.shown = "[unloop] Try something else.";
    }
    expect(await goOn({ messages }, "handler")).toMatchObject({ roles: ["tool", "tool"], faults: 0 });
  });

  it("still has the reminder that it owes delivered with the next automated prompt", async () => {
    const { url, requests } = await serve({ model: () => ({ text: "I need the password." }) });
    const { agent, send } = guardedAgent("middleware", url, {}, { checkpointer: new MemorySaver() });
    const again = () => say("Continue.", { automated: true }).messages;
    const reply = (fields) => new AIMessage({ content: "I need the password.", ...fields });
    const owing = reply({ id: "owing", response_metadata: { unloop: { version: 1, owed: "[unloop] Try." } } });
    const messages = say().messages;
    const earnsReminder = () => {
      const guard = createGuard();
      return [...toEvents([...messages, owing])].map((event) => guard.observe(event)).at(-1).action === "remind";
    };
    while (!earnsReminder() && messages.length < 40) messages.push(reply(), ...again());
    messages.push(owing);
    const _unloop = { ...saved("v1")._unloop, cursor: { reply: "owing" }, notes: [] };
    await agent.graph.updateState(THREAD, { messages, _unloop }, "model_request");
    await send({ messages: again() });
    expect(remindersIn(requests[0])).toHaveLength(1);
  });
});
