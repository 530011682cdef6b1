import { describe, expect, it } from "vitest";
import { converse, messagesOf, notesIn, readMessage, startRun, writer } from "../../test/run.ts";
import { automated, noun, PLAIN_LADDER, read, sameCall, say, step, times, user } from "../../test/story.ts";

const chatOf = (events) => events.flatMap((event) => messagesOf(event));
const task = () => chatOf([user("Count the crates.")]);
const newWork = (count) => times(count, (index) => read(`${noun(index)}${index}.ts`));
const keepLast = (count) => (messages) => [messages[0], ...messages.slice(1).slice(-count)];
const summary = { role: "summary", text: "So far…" };
const textsOf = ({ sent }) => sent.map(({ text }) => text);
const WITHOUT_MARKS = { write: { ...writer, markOf: undefined } };

describe("a list that grows", () => {
  it.each([
    ["as it is", undefined],
    ["copied", structuredClone],
    ["in a window that slides", keepLast(4)],
    ["copied, in a window that slides", (messages) => structuredClone(keepLast(4)(messages))],
    [
      "with old results cleared",
      (all) => all.map((one, index) => (index < all.length - 2 && one.callId ? { ...one, text: "" } : one)),
    ],
  ])("is read once when it comes %s", async (_, shorten) => {
    const { run, told, faults } = startRun();
    await converse(run, task(), sameCall(20), shorten);
    expect([told, faults]).toEqual([PLAIN_LADDER, []]);
  });

  it("is read no further back for being long", async () => {
    let reads = 0;
    const { run } = startRun({}, {}, { read: (message) => (reads++ >= 0 ? readMessage(message) : []) });
    const messages = task();
    const readsFor = async (steps) => {
      reads = 0;
      await converse(run, messages, steps);
      return reads;
    };
    await readsFor(newWork(1));
    const early = await readsFor(newWork(5));
    await readsFor(newWork(300));
    expect(await readsFor(newWork(5))).toBe(early);
  });

  it("is read once when all steps are added to one message", async () => {
    const { run, told } = startRun({}, {}, { read: ({ parts }) => parts.flatMap(readMessage), idOf: ({ id }) => id });
    const parts = [];
    for (const next of sameCall(10)) {
      await run.next([
        { id: "1", parts: task() },
        { id: "2", parts: [...parts] },
      ]);
      parts.push(...messagesOf(next));
    }
    await run.finish([{ id: "2", parts }]);
    expect(told).toEqual(PLAIN_LADDER);
  });

  it("is given back as it is while the run is healthy", async () => {
    const messages = chatOf([user("Read them."), ...newWork(3)]);
    expect((await startRun().run.next(messages)).messages).toBe(messages);
  });

  it("is read once by a run that is saved and opened again for each request", async () => {
    const [messages, allTold] = [task(), []];
    let saved = null;
    for (const next of sameCall(11)) {
      const { run, told } = startRun({}, { saved }, WITHOUT_MARKS);
      const plan = await run.next(structuredClone(messages));
      const reminders = plan.messages.filter(({ text }) => text?.includes("[unloop]"));
      allTold.push(...told);
      expect(reminders).toHaveLength(allTold.filter((verdict) => verdict.startsWith("remind")).length);
      saved = JSON.parse(JSON.stringify(run.save()));
      messages.push(...messagesOf(next));
    }
    expect(allTold).toEqual(PLAIN_LADDER);
  });

  it("leaves a step that waits for an approval to the call that brings its results", async () => {
    const refund = step("refund", { order: 7 }, "Refunded.");
    const [response, result] = messagesOf(refund);
    const messages = [...chatOf([user("Refund order 7."), refund]), response];
    const { run } = startRun({ tools: { refund: { maxIdentical: 1 } } });
    expect([run.check(refund.calls[0], messages).action, run.status().steps]).toEqual(["refuse", 1]);
    await run.next([...messages, result]);
    expect(run.status().steps).toBe(2);
  });

  it("does not tell again of the step before an approved call", () => {
    const [response] = messagesOf(read("next.ts"));
    const { run, told } = startRun();
    run.check(response.calls[0], [...task(), ...chatOf(sameCall(3)), response]);
    expect([run.status().steps, told]).toEqual([3, []]);
  });

  it("reports a translation that throws, and lets the run go on", async () => {
    const { run, faults } = startRun({}, {}, { read: () => JSON.parse("{") });
    expect([(await run.next(task())).action, faults]).toEqual([
      "send",
      [expect.stringContaining("reading the messages")],
    ]);
  });
});

describe("a list that is cut", () => {
  it.each([
    ["by a summary", (messages) => [summary, ...messages.slice(-2)]],
    ["by trimming", keepLast(2)],
    ["by a summary that reads as a prompt", () => [{ role: "user", text: "So far…" }]],
  ])("%s lets the model read again what it has lost", async (_, cut) => {
    const { run } = startRun();
    const messages = task();
    await converse(run, messages, newWork(4));
    await converse(run, cut(messages), newWork(1));
    expect(run.status().lastStep.reason).toBe("reread-after-compaction");
  });

  it("keeps a person's guidance in one place until that is trimmed away too", async () => {
    const { run } = startRun({ onStuck: () => ({ choice: "guide", text: "Read the ledger." }) });
    const plans = await converse(run, task(), [...sameCall(10), ...newWork(8)], keepLast(6));
    const carriers = plans.slice(10).map((plan) => textsOf(plan).filter((text) => text?.includes("Read the ledger.")));
    expect(carriers.map(({ length }) => length)).toEqual(times(9, () => 1));
    expect(carriers.slice(4, 7)).toEqual(times(3, () => [carriers[4]]));
  });

  it("is replayed as it stands when a person has gone back in it between runs", async () => {
    const { run, told } = startRun();
    const messages = task();
    await converse(run, messages, sameCall(4));
    await run.finish(messages);
    await converse(run, chatOf([user("Count the boxes.")]), sameCall(2));
    expect([told, run.result().outcome]).toEqual([["remind 3"], "clear"]);
  });
});

describe("a budget", () => {
  it("is kept from call to call by the marks, when the caller trims the messages", async () => {
    const messages = task();
    let plan = null;
    for (const next of newWork(40)) {
      const { run } = startRun({ budget: { tokens: 500 } });
      plan = await run.next(keepLast(4)(messages));
      if (plan.action !== "send") break;
      run.received({ text: "", hasCalls: true, usage: { tokens: 100 } });
      messages.push(...messagesOf(next, plan.mark));
    }
    expect([plan.stop?.finding.signal, messages.length]).toEqual(["budget", 11]);
  });

  it("is said to be uncountable when a summary has taken the marks away", async () => {
    const { run, faults } = startRun({ budget: { steps: 5 } });
    await run.next([summary]);
    expect(faults).toEqual([expect.stringContaining("cannot be counted")]);
  });

  it("for the session counts the turns before a person's last message", async () => {
    const chat = chatOf([user("One."), ...newWork(4), say("Done."), user("Two.")]);
    const actionFor = async (per) => (await startRun({ budget: { steps: 5, per } }).run.next(chat)).action;
    expect([await actionFor("prompt"), await actionFor("session")]).toEqual(["send", "end"]);
  });
});

it.each([
  ["a summary has replaced the turn", [summary], 1],
  ["a summary follows the task", [...task(), summary], 1],
  ["the task was trimmed away", chatOf(newWork(2)), 1],
  ["a person has written since the summary", [summary, ...task()], 0],
  ["the whole turn is there", [...task(), ...chatOf(newWork(2)), summary], 0],
])("says whether a limit may miss an earlier call when %s", async (_, messages, count) => {
  const { run, faults } = startRun({ tools: { refund: { maxIdentical: 1 } } });
  await run.next(messages);
  expect(faults).toEqual(times(count, () => expect.stringMatching(/maxIdentical.*can be made again/)));
});

describe("replaying", () => {
  it("is silent, and leaves in force only what the last step earned", async () => {
    const after = async (count, isLastStepNew = false) => {
      const { run, told } = startRun();
      const plan = await run.next(chatOf([user("Count."), ...sameCall(count)]), { isLastStepNew });
      return [plan.action, notesIn(plan), told, run.result().findings.length];
    };
    expect(await after(4)).toEqual(["send", [], [], 0]);
    expect(await after(5)).toEqual(["send", ["reminder in result"], [], 0]);
    expect(await after(5, true)).toEqual(["send", ["reminder in result"], ["remind 5"], 1]);
    expect(await after(10)).toEqual(["end", [], [], 1]);
  });

  it("numbers steps as the whole chat would", async () => {
    const { run, told } = startRun();
    await converse(run, chatOf(times(500, (turn) => [user(`Question ${turn}`), ...sameCall(2)])), sameCall(1));
    expect(told).toEqual(["remind 1001"]);
  });

  it("counts a limit from a person's message, however many automated prompts ago that was", async () => {
    const refund = step("refund", { order: 7 }, "Refunded.");
    const chat = chatOf([
      user("Refund, then watch."),
      refund,
      ...times(300, () => [automated("Tick."), ...sameCall(1)]),
    ]);
    const { run } = startRun({ tools: { refund: { maxIdentical: 1 } } });
    await run.next(chat);
    expect(run.check(refund.calls[0]).action).toBe("refuse");
  });
});

it.each([
  ["saves marks", {}, undefined],
  ["has nowhere to save marks", WITHOUT_MARKS, undefined],
  ["has nowhere to save marks, and copies its messages", WITHOUT_MARKS, structuredClone],
])("never changes what the model has seen, in a host that %s", async (_, changes, shorten) => {
  const { run } = startRun({}, {}, changes);
  const messages = task();
  const plans = await converse(run, messages, [...sameCall(6), say("There are 12.")], shorten);
  messages.push(...task());
  plans.push(...(await converse(run, messages, newWork(1), shorten)));
  const sent = plans.map(textsOf);
  expect(sent.at(-1).filter((text) => text?.includes("[unloop]"))).toHaveLength(2);
  for (const [index, texts] of sent.entries())
    expect(sent.at(-1).slice(0, texts.length), `request ${index}`).toEqual(texts);
});

it.each([
  ["live", true],
  ["in a replay", false],
])("shows the judge the task that a short reply goes on from, %s", async (_, isLive) => {
  const prompts = [];
  const askModel = async ({ prompt }) => ({ text: prompts.push(prompt) && "No." });
  const { run } = startRun({}, { askModel });
  const messages = chatOf([user("Purge the old rows, batch by batch."), say("Shall I start?")]);
  if (isLive) await run.next(messages);
  await converse(run, [...messages, ...chatOf([user("Yes, go ahead.")])], sameCall(10));
  expect(prompts).toEqual([expect.stringContaining("Purge the old rows, batch by batch. Then: Yes, go ahead.")]);
});
