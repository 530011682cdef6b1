import { ANSWER, lookup, RUNAWAY_TEXT, remindedAfter, replies, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { describe, expect, it } from "vitest";
import { ANY_VERSION, EXTENSION, jsonLines, VERSIONS } from "./pi.ts";
import { connect } from "./running.ts";
import { crates, extension, looping, meet, PROMPT, replay } from "./stories.ts";

const recovering = {
  model: replies([...crates(3), lookup("drums")]),
  tool: ({ input }) => `stock of ${input.query}`,
};

describe.each(VERSIONS)("$name, headless", (version) => {
  it("prints the report of a stop once, on stderr, and exits with 1", async () => {
    const { user, requests } = await meet(version, looping());
    const { stdout, stderr, code } = await user.print(PROMPT);
    expect({ stdout, code }).toEqual({ stdout: "", code: 1 });
    expect(stderr.match(/Help needed/g)).toHaveLength(1);
    expect(stderr).toContain("the warehouse has 12 crates");
    expect(stderr.split("\n")).toContain("unloop-outcome: stopped");
    expect(requests).toHaveLength(10);
  });

  it("gives a JSON client the end of a run that is stuck, and its report in the user's language", async () => {
    const { user } = await meet(version, looping(3));
    user.configure({ language: "zh" });
    const { stdout, stderr, code } = await user.print(PROMPT, { args: ["--mode", "json"] });
    const { messages } = jsonLines(stdout).findLast(({ type }) => type === "agent_end");
    expect(messages.at(-1)).toMatchObject({ content: [{ text: ANSWER }], loopGuard: { outcome: "stuck" } });
    expect(stderr).toMatch(/\p{Script=Han}.*12 crates.*\nunloop-outcome: stuck\n$/su);
    expect(code).toBe(0);
  });

  it("tells a JSON client of a stop by the last message and the exit code", async () => {
    const { user } = await meet(version, looping());
    const { stdout, code } = await user.print(PROMPT, { args: ["--mode", "json"] });
    const { messages } = jsonLines(stdout).findLast(({ type }) => type === "agent_end");
    expect(code).toBe(1);
    expect(messages.at(-1)).toMatchObject({
      stopReason: "aborted",
      errorMessage: "[unloop] Stopped the run.",
      loopGuard: { outcome: "stopped", stopped: true, report: { blocker: expect.stringContaining("12 crates") } },
    });
  });

  it("reminds and stops on time behind a slow extension, even for an unknown tool", async () => {
    const unknown = { calls: [{ tool: "count_crates", input: {} }] };
    const { user, requests } = await meet(version, { model: replies(times(14, () => unknown)) });
    const { stderr, code } = await user.print(PROMPT, { extensions: [extension("slow"), EXTENSION] });
    expect({ code, reminded: remindedAfter(requests), steps: requests.length }).toEqual({
      code: 1,
      reminded: [3, 5, 8],
      steps: 10,
    });
    expect(stderr).toContain("count_crates");
    expect(stderr).not.toContain("Extension error");
    expectStablePrefix(requests);
  });

  it("does not count a request that failed and was retried", async () => {
    const failures = [
      { text: "Let me look at the", drop: true },
      { text: "Let me look", drop: true },
    ];
    const { user, requests } = await meet(version, { model: replies([...crates(2), ...failures, ...crates(3)]) });
    expect(await user.print(PROMPT)).toMatchObject({ stdout: `${ANSWER}\n`, code: 0 });
    expect(remindedAfter(requests)).toEqual([5, 7]);
    expect(user.findings().map(({ step }) => step)).toEqual([3, 5]);
    expect(replay(user.entries())).toEqual(user.findings());
  });

  it(version.isLegacy ? "stops at a cut, since Pi exits" : "goes on after a cut", async () => {
    const { user, requests } = await meet(version, { model: replies([{ reasoning: RUNAWAY_TEXT, lingerMs: 60_000 }]) });
    const result = await user.print(PROMPT);
    expect(requests[0].closedEarly).toBe(true);
    if (version.isLegacy) {
      expect(result).toMatchObject({ stdout: "", stderr: expect.stringContaining("Help needed"), code: 1 });
    } else {
      expect(result).toEqual({ stdout: `${ANSWER}\n`, stderr: "", code: 0 });
      expect(replay(user.entries())).toEqual(user.findings());
    }
  });
});

describe.each(ANY_VERSION)("$name, headless", (version) => {
  it("prints only the answer of a run that recovered", async () => {
    const { user, requests } = await meet(version, recovering);
    expect(await user.print(PROMPT)).toEqual({ stdout: `${ANSWER}\n`, stderr: "", code: 0 });
    expect(remindedAfter(requests)).toEqual([3]);
  });

  it("still prints a finished runaway answer in remind mode", async () => {
    const { user, requests } = await meet(version, { model: replies([{ text: RUNAWAY_TEXT }]) });
    const { stdout, code } = await user.print(PROMPT, { env: { UNLOOP_MODE: "remind" } });
    expect({ stdout: stdout.trim(), code, steps: requests.length }).toEqual({
      stdout: RUNAWAY_TEXT.trim(),
      code: 0,
      steps: 1,
    });
  });

  it("sees through the random file name in a truncated bash result", async () => {
    const flood = { calls: [{ tool: "bash", input: { command: "seq 1 3000" } }] };
    const { user, requests } = await meet(version, { model: replies(times(3, () => flood)) });
    await (await connect(user)).prompt(PROMPT);
    expect(remindedAfter(requests)).toEqual([3]);
  });

  describe.skipIf(version.isLegacy)("in code mode", () => {
    async function runScript(code: string, count: number, tool?) {
      const script = { calls: [{ tool: "codemode", input: { code } }] };
      const { user, server } = await meet(version, { model: replies(times(count, () => script)), tool });
      user.configurePi({ defaultTools: ["+codemode"] });
      return { ...(await user.print(PROMPT)), ...server, user };
    }

    it("counts a script as one call, and keeps reminders out of its data", async () => {
      const code = 'for (let i = 0; i < 4; i++) text(JSON.parse(await tools.lookup({ query: "crates" })).crates)';
      const run = await runScript(code, 14, () => '{"crates": 12}');
      expect({ code: run.code, reminded: remindedAfter(run.requests) }).toEqual({ code: 1, reminded: [3, 5, 8] });
      expect(run.toolRuns).toHaveLength(40);
      expect(run.requests.at(-1).raw).not.toContain("Script failed");
      expect(replay(run.user.entries())).toEqual(run.user.findings());
    });

    it("leaves alone one script that works through a list", async () => {
      const code = 'const n = (load("n") ?? 0) + 1; store("n", n); await tools.lookup({ query: "aisle " + n })';
      const run = await runScript(code, 12);
      expect(run.toolRuns.at(-1).input).toEqual({ query: "aisle 12" });
      expect({ code: run.code, reminded: remindedAfter(run.requests) }).toEqual({ code: 0, reminded: [] });
    });
  });

  it.each(["getEntry", "getBranch"])("reports a fault in %s once and lets the run finish", async (FAULTY) => {
    const { user } = await meet(version, { model: replies(times(4, (aisle) => lookup(`aisle ${aisle}`))) });
    const { stdout, stderr, code } = await user.print(PROMPT, {
      extensions: [extension("faulty-session")],
      env: { FAULTY },
    });
    expect({ stdout, code }).toEqual({ stdout: `${ANSWER}\n`, code: 0 });
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining("the session is unreadable")]);
  });
});
