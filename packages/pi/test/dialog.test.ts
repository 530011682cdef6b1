import { existsSync } from "node:fs";
import { ANSWER, RUNAWAY_TEXT, remindedAfter, replies, shell, textOf, times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { ANY_VERSION, EXTENSION, VERSIONS } from "./pi.ts";
import { Rpc } from "./rpc.ts";
import { connect } from "./running.ts";
import { crates, extension, looping, meet, PROMPT, replay } from "./stories.ts";

const isDialog = ({ method }) => method === "select";
const STOP_AT_3 = { UNLOOP_STOP_AT: "3" };

describe.each(VERSIONS)("$name, handing over by RPC", (version) => {
  it("lets an abort through an unanswered dialog", async () => {
    const { user, requests } = await meet(version, looping());
    user.configure({ stopAt: 3 });
    const pi = await connect(user);
    await pi.start(PROMPT);
    await pi.next(isDialog);
    await pi.request("abort");
    await pi.runEnded();
    // Had the dialog run out instead, the guard would have marked the message as ended.
    expect(pi.lastResponse().stopReason).toBe("aborted");
    expect(pi.lastResponse().unloop).toBeUndefined();
    expect(requests).toHaveLength(3);
  });

  it("holds the run for an answer behind a slow extension, and goes on in the same run", async () => {
    const { user, requests } = await meet(version, looping(3));
    const pi = new Rpc(user, { env: STOP_AT_3, extensions: [extension("slow"), EXTENSION] });
    await pi.prompt(PROMPT, [{ choice: "guide", text: "Ask the night shift." }]);
    expect(requests).toHaveLength(4);
    const last = requests[3].messages.at(-1);
    expect([last.role, textOf(last)]).toEqual(["tool", expect.stringContaining("Ask the night shift.")]);
    expect(pi.events.filter(({ type }) => type === "agent_end")).toHaveLength(1);
  });

  it.each([{ choice: "guide", text: "Be brief." }, { choice: "allow" }])(
    "goes on after the third cut when the person chooses $choice",
    async (decision) => {
      const runaway = { text: RUNAWAY_TEXT, lingerMs: 60_000 };
      const { user, requests } = await meet(version, { model: replies(times(3, () => runaway)) });
      const pi = await connect(user);
      await pi.prompt(PROMPT, [decision]);
      expect(pi.lastResponse().content).toMatchObject([{ text: ANSWER }]);
      expect(textOf(requests[3].messages.at(-1))).toContain(decision.text ?? "[unloop]");
      expect(user.findings().map(({ action }) => action)).toEqual(["cut", "cut", "stop"]);
      expect(replay(user.entries())).toEqual(user.findings());
    },
  );
});

describe.each(ANY_VERSION)("$name, handing over by RPC", (version) => {
  it("with stopAt 3, shows the report in a dialog that means an unconfirmed stop after 60 seconds", async () => {
    const { user, requests } = await meet(version, looping());
    const pi = new Rpc(user, { env: STOP_AT_3, extensions: [extension("fast-minute"), EXTENSION] });
    await pi.runEnded(await pi.start(PROMPT));
    expect(await pi.next(isDialog)).toMatchObject({ timeout: 60_000, title: expect.stringContaining("12 crates") });
    expect(pi.lastResponse()).toMatchObject({ stopReason: "aborted", loopGuard: { stopped: true } });
    expect(requests).toHaveLength(3);
    await pi.close();
    expect(existsSync(user.historyFile)).toBe(false);
  });

  it("leaves Mistral a valid conversation after a stop for runaway text, and after a stop at a finished reply", async () => {
    const runaway = { text: RUNAWAY_TEXT, lingerMs: 60_000 };
    const script = [...crates(1), ...times(3, () => runaway), ...times(9, () => ({ text: "I need the password." }))];
    const { user, server, requests } = await meet(version, { model: replies(script) });
    user.useModel(server.url, "mistral");
    user.configure({ stopAt: 3 });
    const pi = await connect(user);
    await pi.prompt(PROMPT);
    expect(pi.lastResponse().loopGuard.stopped).toBe(true);
    await pi.prompt("Try again.");
    const decisions = [{ choice: "guide", text: "It is in the vault." }];
    while (decisions.length > 0) await pi.prompt("/automate Continue.", decisions);
    expect(server.refusals).toEqual([]);
    expect(requests.at(-1).messages.slice(-2).map(textOf)).toEqual(["I need the password.", "It is in the vault."]);
  });

  it("breaks the chain of an extension that always says continue, until a person writes", async () => {
    const { user, requests } = await meet(version, { model: () => ({ text: "I need the password." }) });
    const pi = new Rpc(user, { extensions: [extension("auto-continue"), EXTENSION] });
    await pi.start(PROMPT);
    await pi.next(({ message }) => String(message).startsWith("Held back"));
    expect(await pi.request("get_state")).toMatchObject({ isStreaming: false });
    expect(user.findings().filter(({ action }) => action === "stop")).toHaveLength(1);
    expect(replay(user.entries())).toEqual(user.findings());

    const sent = requests.length;
    await pi.runEnded(await pi.start("It is in the vault."));
    expect(textOf(requests[sent].messages.at(-1))).toBe("It is in the vault.");
  });

  it("stops an agent that is told 31 times to keep working, and fails one test each time", async () => {
    const model = (_, step) => (step % 2 ? { text: "One test still fails." } : shell("npm test"));
    const tool = () => Promise.reject(new Error("FAIL price.test.ts\nAssertionError: expected 4 to be 5"));
    const { user, requests } = await meet(version, { model, tool });
    const pi = await connect(user);
    await pi.prompt("Make the tests pass.");
    for (let told = 0; told < 31 && !pi.lastResponse().loopGuard.stopped; told++) {
      await pi.prompt("/automate The task is not complete. Keep working until it is.");
    }
    expect(pi.lastResponse().loopGuard.outcome).toBe("stopped");
    expect(remindedAfter(requests)).not.toEqual([]);
    expect(replay(user.entries())).toEqual(user.findings());
  });

  it("shows a status line while reminders are active, and nothing for a healthy run", async () => {
    const { user } = await meet(version, { model: replies([...crates(1), { text: ANSWER }, ...crates(3)]) });
    const pi = await connect(user);
    await pi.prompt(PROMPT);
    expect(pi.events.filter(({ type }) => type === "extension_ui_request")).toEqual([]);
    await pi.prompt("Count again.");
    await pi.prompt("Thank you.");
    expect(pi.statuses()).toEqual(["unloop: reminded (repeat ×3)", undefined]);
  });

  it("says that the settings have turned it off", async () => {
    const { user } = await meet(version, looping());
    user.configure({ mode: "off" });
    const pi = await connect(user);
    expect(await pi.command("/unloop on")).toContain('"mode": "off"');
  });

  it("/unloop shows findings and settings, and turns the guard off and on", async () => {
    const answer = { text: ANSWER };
    const { user, requests } = await meet(version, { model: replies([...crates(12), answer, ...crates(4)]) });
    const pi = new Rpc(user, { env: { UNLOOP_STOP_AT: "11" } });
    expect(await pi.command("/unloop sideways")).toContain("/unloop forget");
    expect(await pi.command("/unloop  OFF ")).toContain("is off");
    await pi.prompt(PROMPT);
    expect(remindedAfter(requests)).toEqual([]);

    await pi.resume();
    expect(await pi.command("/unloop")).toContain("is off");
    expect(await pi.command("/unloop on")).toBe("unloop is on.");
    await pi.prompt("/automate Continue.");
    expect(remindedAfter(requests)).toEqual([16]);
    expect(await pi.command("/unloop")).toMatch(/is on.*Help needed.*step 16, reminded: .*stopAt: 11.*UNLOOP_STOP_AT/s);
  });
});
