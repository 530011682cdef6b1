import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { lookup, remindedAfter, remindersIn, replies, type Script, times, unansweredCalls } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { ANY_VERSION, scratchFolder, User, VERSIONS, write } from "./pi.ts";
import type { Rpc } from "./rpc.ts";
import { connect } from "./running.ts";
import { crates, looping, meet, never, PROMPT, switchModel } from "./stories.ts";

const stockOf: Script["tool"] = ({ input }) => (input.query === "crates" ? "the warehouse has 12 crates" : "3 drums");

/** Four identical calls, and then a model that keeps the user waiting. */
const hangingLoop: Script = { model: (_, step) => (step < 4 ? lookup("crates") : never()) };

async function startUntil(version, script: Script, isWaiting) {
  const { user, server } = await meet(version, script);
  const pi = await connect(user);
  await pi.start(PROMPT);
  await expect.poll(() => isWaiting(server)).toBe(true);
  return { user, server, pi };
}

async function abort(pi: Rpc) {
  await pi.request("abort");
  await pi.runEnded();
}

async function remindersOfNextProcess(user) {
  const requests = await switchModel(user, { model: replies([...crates(3), lookup("drums")]), tool: stockOf });
  const { stderr } = await user.print(PROMPT);
  return { first: remindedAfter(requests)[0], text: requests.flatMap(remindersIn)[0], stderr };
}

describe.each(VERSIONS)("$name, history", (version) => {
  it("remembers a loop aborted in mid-step, says so, and leaves the conversation valid", async () => {
    const script = { ...looping(5), tool: (_, run) => (run < 4 ? "12 crates" : never()) };
    const { user, server, pi } = await startUntil(version, script, ({ toolRuns }) => toolRuns.length === 5);
    await abort(pi);
    const { message } = await pi.next(({ method }) => method === "notify");
    expect(message).toMatch(/sooner in this project; \/unloop forget last.*\n {2}lookup crates: stopped 1×/);
    await pi.prompt("Just guess.");
    expect(server.requests.flatMap(unansweredCalls)).toEqual([]);
    expect(user.findings().map(({ step }) => step)).toEqual([3]);
    expect(existsSync(user.historyFile)).toBe(true);
  });

  it.each([
    ["disconnects", (pi) => pi.child.stdin.end()],
    ["terminates Pi", (pi) => pi.child.kill("SIGTERM")],
  ])("records nothing when the client %s during a loop", async (_, leave) => {
    const { user, pi } = await startUntil(version, hangingLoop, ({ requests }) => requests.length === 5);
    leave(pi);
    await pi.closed;
    expect(existsSync(user.historyFile)).toBe(false);
  });
});

describe.each(ANY_VERSION)("$name, history", (version) => {
  it("reminds the next process after the 2nd call of an aborted loop, through damage, until it is forgotten", async () => {
    const { user, pi } = await startUntil(version, hangingLoop, ({ requests }) => requests.length === 5);
    await abort(pi);
    await pi.close();
    expect(readFileSync(user.historyFile, "utf8")).not.toMatch(/crates|lookup|home|tmp/);

    appendFileSync(user.historyFile, '{"version":1,"patt');
    const damaged = await remindersOfNextProcess(user);
    expect(damaged).toMatchObject({ first: 2, text: expect.stringContaining("user stopped") });
    expect(damaged.stderr.trim().split("\n")).toEqual([expect.stringContaining("was damaged")]);
    expect(await remindersOfNextProcess(user)).toMatchObject({ first: 2, stderr: "" });

    const elsewhere = Object.assign(new User(version, user.url, user.home), { project: scratchFolder() });
    expect((await remindersOfNextProcess(elsewhere)).first, "in another project").toBe(3);

    expect((await user.print("/unloop forget")).stderr).toContain("forgotten");
    expect((await remindersOfNextProcess(user)).first).toBe(3);
  });

  it("records nothing when a healthy run is aborted", async () => {
    const script: Script = {
      model: (_, step) => (step < 4 ? lookup(`aisle ${step}`) : never()),
      tool: ({ input }) => `stock of ${input.query}`,
    };
    const { user, pi } = await startUntil(version, script, ({ requests }) => requests.length === 5);
    await abort(pi);
    await pi.close();
    expect(existsSync(user.historyFile)).toBe(false);
  });

  it("gives one notice for a newer release's file, leaves it as it is, and still stops", async () => {
    const { user } = await meet(version, { model: replies(times(14, () => lookup("crates"))) });
    write(user.historyFile, '{"version":3,"patterns":{}}\n');
    const pi = await connect(user);
    await pi.prompt(PROMPT, [{ choice: "stop" }]);
    expect(pi.notices().filter((notice) => notice.includes("newer release"))).toHaveLength(1);
    expect(pi.lastResponse().loopGuard.stopped).toBe(true);
    expect(readFileSync(user.historyFile, "utf8")).toBe('{"version":3,"patterns":{}}\n');
  });
});
