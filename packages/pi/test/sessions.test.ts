import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWER, lookup, remindedAfter, remindersIn, replies, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { describe, expect, it } from "vitest";
import { toEvents } from "../src/events.ts";
import { ANY_VERSION, EXTENSION, PACKAGE, VERSIONS, write } from "./pi.ts";
import { Rpc } from "./rpc.ts";
import { connect } from "./running.ts";
import { crates, extension, looping, meet, PROMPT, replay } from "./stories.ts";

const answer = { text: ANSWER };
const counts = (user) => user.findings().map(({ count }) => count);

describe.each(VERSIONS)("$name, sessions", (version) => {
  it("resumes with its evidence, and with its reminders where they were", async () => {
    const { user, requests } = await meet(version, { model: replies([...crates(4), answer, ...crates(1)]) });
    const pi = await connect(user);
    await pi.prompt(PROMPT);
    await pi.resume();
    await pi.prompt("/nudge Keep going.");
    expect(counts(user)).toEqual([3, 5]);
    expect(replay(user.entries())).toEqual(user.findings());
    expect(requests.at(-1).messages.length).toBeGreaterThan(12);
    expectStablePrefix(requests);
  });

  it("reminds in the first request after a third complaint, live and after a resume", async () => {
    const fix = (step: number) => ({
      calls: [{ tool: "replace", input: { path: "basket.ts", oldText: `total ${step}`, newText: `sum ${step}` } }],
    });
    const model = (_, step: number) => (step % 2 ? { text: `Fixed in try ${step}.` } : fix(step));
    for (const resumes of [false, true]) {
      const { user, requests } = await meet(version, { model, tool: () => "Edited basket.ts" });
      const pi = await connect(user, { extensions: version.isLegacy ? [extension("slow"), EXTENSION] : [EXTENSION] });
      await pi.prompt("The basket total shows as NaN. Please fix it.");
      await pi.prompt("The basket total still shows NaN.");
      if (resumes) await pi.resume();
      await pi.prompt("Same problem, the basket total is still NaN.");
      expect(requests.map((request) => remindersIn(request).length)).toEqual([0, 0, 0, 0, 1, 1]);
      expect(user.findings()).toMatchObject([{ reason: "same-complaint" }]);
      expect(replay(user.entries())).toEqual(user.findings());
      expectStablePrefix(requests);
      pi.release();
    }
  });

  it("leaves an abandoned branch's evidence behind when moving in the tree", async () => {
    const { user, requests } = await meet(version, { model: replies([...crates(7), answer, ...crates(1)]) });
    const pi = await connect(user);
    await pi.prompt(PROMPT);
    const fourthResult = user.entries().filter(({ message }) => message?.role === "toolResult")[3];
    await pi.start(`/goto ${fourthResult.id}`);
    await pi.prompt("/automate Continue.");
    expect(user.findings()).toMatchObject([{ count: 3 }, { count: 5 }, { count: 5, step: 5 }]);
    expect(remindersIn(requests.at(-1))).toHaveLength(2);
  });

  it("resumes a session of the first release, with its reminders in place", async () => {
    const { user, requests } = await meet(version, { model: replies([]) });
    const name = version.isLegacy ? "session-pi-0.73.jsonl" : "session-pi-1.jsonl";
    const saved = readFileSync(join(PACKAGE, "src/fixtures/v1", name), "utf8");
    write(join(user.home, name), saved.replace("/home/user/project", user.project));
    expect(await user.print("Go on.", { args: ["--session", join(user.home, name)] })).toMatchObject({
      stderr: "",
      code: 0,
    });
    expect(remindersIn(requests[0])).toEqual(saved.match(/(?<="(?:text|content)":")\[unloop\][^"]*/g));
  });
});

describe.each(ANY_VERSION)("$name, sessions", (version) => {
  it("forks with the evidence from before the fork, and starts a new session with none", async () => {
    const { user, requests } = await meet(version, {
      model: replies([...crates(4), answer, answer, ...crates(1), answer, ...crates(2)]),
    });
    const pi = await connect(user);
    await pi.prompt(PROMPT);
    await pi.prompt("Never mind.");
    const { messages } = await pi.request("get_fork_messages");
    await pi.request("fork", { entryId: messages.at(-1).entryId });
    await pi.prompt("/automate Continue.");
    expect(counts(user)).toEqual([3, 5]);

    await pi.request("new_session");
    await pi.prompt("/automate Continue.");
    expect(requests).toHaveLength(11);
    expect(remindersIn(requests.at(-1))).toEqual([]);
  });

  it("lets the model read again what a compaction took from it", async () => {
    const files = ["stock", "orders", "returns", "rota", "prices", "routes"];
    const readAll = [...files.map(lookup), answer];
    const page = ({ input }) =>
      times(12, (line) => `The ${input.query} ledger has its own entry number ${line}.`).join("\n");
    const { user, requests } = await meet(version, { model: replies([...readAll, ...readAll]), tool: page });
    user.configurePi({ compaction: { keepRecentTokens: 1 } });
    const pi = await connect(user, { extensions: [extension("summarize"), EXTENSION] });
    await pi.prompt(PROMPT);
    await pi.request("compact");
    await pi.prompt("/automate Continue.");
    expect(requests).toHaveLength(14);
    expect(requests.flatMap(remindersIn)).toEqual([]);
    expect([...toEvents(user.entries())].filter(({ type }) => type !== "step")).toMatchObject([
      { type: "user", automated: false },
      { type: "compaction" },
      { type: "user", automated: true },
    ]);
  });

  it("keeps counting a loop that goes on across a compaction", async () => {
    const { user } = await meet(version, { model: replies([...crates(7), answer, ...crates(7)]) });
    user.configurePi({ compaction: { keepRecentTokens: 1 } });
    const pi = await connect(user, { extensions: [extension("summarize"), EXTENSION] });
    await pi.prompt(PROMPT);
    await pi.request("compact");
    await pi.prompt("/automate Continue.");
    expect(pi.lastResponse().loopGuard).toMatchObject({ stopped: true });
    expect(replay(user.entries())).toEqual(user.findings());
  });

  it("sends a person's guidance again, and keeps it in place, when a compaction has taken it", async () => {
    const steps = [...crates(3), answer, lookup("drums"), answer, lookup("kegs"), answer];
    const { user, requests } = await meet(version, {
      model: replies(steps),
      tool: ({ input }) => `stock of ${input.query}`,
    });
    user.configurePi({ compaction: { keepRecentTokens: 1 } });
    user.configure({ stopAt: 3 });
    const pi = await connect(user, { extensions: [extension("summarize"), EXTENSION] });
    await pi.prompt(PROMPT, [{ choice: "guide", text: "Ask the night shift." }]);
    await pi.prompt("/automate Continue.");
    await pi.request("compact");
    await pi.prompt("/automate Go on.");
    expect(requests.slice(-2).map(({ raw }) => raw.match(/Ask the night shift/g)?.length)).toEqual([1, 1]);
    expectStablePrefix(requests.slice(-2));
  });

  it("reads both files and the variables, and starts despite a bad setting", async () => {
    const { user, requests } = await meet(version, looping());
    write(join(user.agentDir, "unloop.json"), { version: 1, thresholds: [4], stopAt: 9, language: "klingon" });
    write(join(user.project, ".pi/unloop.json"), { stopAt: 6 });
    const pi = new Rpc(user, { env: { PI_REPEAT_TOOL_GUARD_THRESHOLDS: "2,4", UNLOOP_MODE: "halt" } });
    await pi.prompt(PROMPT);
    expect({ reminded: remindedAfter(requests), steps: requests.length }).toEqual({ reminded: [2, 4], steps: 6 });
    expect(pi.notices()).toEqual([
      expect.stringMatching(/language must be .* from .*unloop\.json$/),
      expect.stringMatching(/mode must be .* from UNLOOP_MODE$/),
      expect.stringContaining("Help needed"),
    ]);
  });

  it.skipIf(version.isLegacy)("ignores the settings of a project that Pi does not trust", async () => {
    const { user, requests } = await meet(version, looping(3));
    write(join(user.project, ".pi/unloop.json"), { mode: "observe" });
    expect((await user.print(PROMPT, { args: ["--no-approve"] })).stderr).toContain("does not trust");
    expect(remindedAfter(requests)).toEqual([3]);
  });
});
