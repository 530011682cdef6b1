import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWER, lookup, MODELS, refund, replies, type Script, textOf, times } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { describe, expect, it, onTestFinished } from "vitest";
import { ANY_VERSION, CURRENT_PI, EXTENSION, User, VERSIONS, write } from "./pi.ts";
import { Rpc } from "./rpc.ts";
import { connect } from "./running.ts";
import { crates, extension, looping, meet, PROMPT } from "./stories.ts";

const ONE_REFUND = { tools: { refund: { maxIdentical: 1 } } };
const stockOf: Script["tool"] = ({ input }) => `stock of ${input.query}`;

describe.each(VERSIONS)("$name, unattended", (version) => {
  it("counts the other model's steps at its own prices, and stops at a budget of cost", async () => {
    const { stronger } = MODELS["openai-chat"];
    const model: Script["model"] = (request, step) => lookup(request.model === stronger ? `aisle ${step}` : "crates");
    const { user, requests } = await meet(version, { model, tool: stockOf });
    // Three steps at $0.01, and then steps at $0.10.
    user.configure({ stopAt: 3, budget: { cost: 0.2 }, escalate: { model: " Scripted / Scripted-Stronger" } });
    expect((await user.print(PROMPT)).code).toBe(1);
    expect(user.findings().at(-1)).toMatchObject({ signal: "budget", action: "stop", step: 5 });
    expect(requests).toHaveLength(5);
  });

  it(`${version.isLegacy ? "names" : "escalates to"} a model of another provider, and names what it cannot use`, async () => {
    const model: Script["model"] = ({ provider }) => (provider === "anthropic" ? { text: ANSWER } : lookup("crates"));
    const { user, server } = await meet(version, { model });
    const claude = {
      baseUrl: server.url,
      api: "anthropic-messages",
      apiKey: "none",
      models: [{ id: MODELS.anthropic.own }],
    };
    user.useModel(server.url, "openai-chat", { claude });
    user.configure({ stopAt: 3, escalate: { model: `claude/${MODELS.anthropic.own}` }, judge: { model: "no/such" } });
    const { stdout, stderr } = await user.print(PROMPT);
    expect(stderr).toMatch(/judge\.model must be "provider\/id".*no\/such/);
    if (version.isLegacy) expect(stderr).toContain("escalate cannot be used here");
    else expect(stdout).toBe(`${ANSWER}\n`);
    expect(user.piSettings()).toMatchObject({ defaultProvider: "scripted", defaultModel: "scripted" });
    expect(server.refusals).toEqual([]);
  });

  it("refuses a duplicate, and keeps reminders in place, beside an extension that rewrites calls and adds messages", async () => {
    const { user, server, requests } = await meet(version, {
      model: replies([refund("A1"), refund("A1"), ...crates(4)]),
    });
    user.configure({ ...ONE_REFUND, wording: { refusal: "Schon erledigt.", reminder: "Anders, bitte." } });
    await user.print(PROMPT, { extensions: [extension("rewrite-calls"), EXTENSION] });
    expect(server.toolRuns.filter(({ tool }) => tool === "refund")).toEqual([
      { tool: "refund", input: { order: "A1 (checked)" } },
    ]);
    const results = requests
      .at(-1)
      .messages.filter(({ role }) => role === "tool")
      .map(textOf);
    expect(results[1]).toBe("Schon erledigt.");
    expect(results).toContain("the warehouse has 12 crates\n\nAnders, bitte.");
    expectStablePrefix(requests);
  });
});

describe.each(ANY_VERSION)("$name, unattended", (version) => {
  it("gives the report, as text, to the user's notify command before it exits, and never runs a project's", async () => {
    const { user } = await meet(version, { ...looping(), tool: () => "12 crates $(touch planted)" });
    user.configure({ stopAt: 3, notify: 'sleep 0.3; cat > "$UNLOOP_PROJECT/report.txt"' });
    write(join(user.project, ".pi/unloop.json"), { notify: 'touch "$UNLOOP_PROJECT/planted"' });
    const { stderr, code } = await user.print(PROMPT);
    const report = readFileSync(join(user.project, "report.txt"), "utf8");
    expect(report).toContain("12 crates $(touch planted)");
    expect(stderr).toContain(report);
    expect(stderr).toMatch(/notify from .* is ignored/);
    expect([user.project, user.agentDir].filter((folder) => existsSync(join(folder, "planted")))).toEqual([]);
    expect(code).toBe(1);
  });

  it("goes back to before the loop with a note of what failed, still refuses a second refund, and resumes so", async () => {
    const steps = [refund("A1"), ...crates(4), refund("A1"), { text: ANSWER }];
    const tool: Script["tool"] = ({ tool }) => (tool === "refund" ? "refunded" : "the warehouse has 12 crates");
    const { user, server, requests } = await meet(version, { model: replies(steps), tool });
    user.useModel(server.url, "anthropic");
    user.configure({ stopAt: 4, ...ONE_REFUND });
    const pi = await connect(user);
    await pi.prompt(PROMPT, [{ choice: "back" }]);
    const results = requests[5].messages.filter(({ role }) => role === "tool").map(textOf);
    expect(results).toEqual([expect.stringMatching(/^refunded\n\n.*4 steps.*lookup.*12 crates/)]);
    expect(server.toolRuns.filter((run) => run.tool === "refund")).toHaveLength(1);

    await pi.resume();
    await pi.prompt("Thank you.");
    expect(requests).toHaveLength(8);
    expectStablePrefix(requests.slice(5));
    expect(server.refusals).toEqual([]);
  });

  it("says once, without waiting for a lock, that the history's folder is read-only", async () => {
    const { server } = await meet(version, { model: () => lookup("crates") });
    const user = new User(version, server.url);
    user.configure({ stopAt: 3 });
    const pi = new Rpc(user, { args: ["--no-session"], extensions: [extension("drop-root"), EXTENSION] });
    // The first stop loads all the code, which nobody may be unable to read.
    await pi.prompt(PROMPT, [{ choice: "stop" }]);
    chmodSync(user.home, 0o755);
    chmodSync(user.agentDir, 0o555);
    onTestFinished(() => chmodSync(user.agentDir, 0o755));
    await pi.start("/drop-root");
    await pi.prompt(PROMPT, [{ choice: "stop" }]);
    await pi.prompt(PROMPT, [{ choice: "stop" }]);
    // Waiting for the lock would end at the store's deadline, with another notice.
    expect(pi.notices().filter((notice) => notice.startsWith("unloop:"))).toEqual([expect.stringContaining("EACCES")]);
    expect(pi.lastResponse().loopGuard.stopped).toBe(true);
  });
});

describe(`${CURRENT_PI.name}, unattended`, () => {
  it("names a notify command that fails, and a budget of cost for a model without prices", async () => {
    const { user, server } = await meet(CURRENT_PI, looping());
    const free = { baseUrl: server.url, api: "openai-completions", apiKey: "none", models: [{ id: "model" }] };
    user.useModel(server.url, "openai-chat", { free });
    user.configure({ stopAt: 3, notify: "echo no route >&2; exit 7", budget: { cost: 1 } });
    const { stderr } = await user.print(PROMPT, { args: ["--model", "free/model"] });
    expect(stderr).toContain("the notify command failed (7): no route");
    expect(stderr.match(/budget\.cost cannot be used here: Pi knows no prices for free\/model/g)).toHaveLength(1);
  });

  it("lists remembered patterns in words where the session has seen them, and forgets the last stop alone", async () => {
    const { user } = await meet(CURRENT_PI, {
      model: replies([...crates(3), ...times(3, () => lookup("drums"))]),
      tool: stockOf,
    });
    user.configure({ stopAt: 3 });
    write(user.historyFile, { version: 1, pattern: "elsewhere", count: 1, stoppedAt: new Date(Date.now() - 1000) });
    const pi = await connect(user);
    await pi.prompt(PROMPT, [{ choice: "stop" }]);
    await pi.prompt("Count the drums.", [{ choice: "stop" }]);
    const remembered = async () => (await pi.command("/unloop")).split("Remembered")[1];
    expect(await remembered()).toMatch(/lookup.*drums.*\n.*lookup.*crates.*\n.*1 that this session has not seen/);
    expect(await pi.command("/unloop report")).toContain("stock of drums");
    expect(await pi.command("/unloop Forget  last")).toMatch(/forgotten the last.*drums/s);
    expect(await remembered()).toContain("crates");
    expect(await remembered()).not.toContain("drums");
  });

  it("returns to the user's model when a session that was killed while escalated is resumed", async () => {
    const { own, stronger } = MODELS["openai-chat"];
    const script = replies([...crates(3), lookup("drums"), { text: "Counting", lingerMs: 60_000 }]);
    const { user, requests } = await meet(CURRENT_PI, { model: script, tool: stockOf });
    user.configure({ stopAt: 3, escalate: { model: `scripted/${stronger}` } });
    const pi = await connect(user);
    await pi.start(PROMPT);
    await expect.poll(() => requests.length).toBe(5);
    pi.child.kill("SIGKILL");
    await pi.closed;
    await user.print("Where were we?", { args: ["--continue"] });
    expect(requests.map(({ model }) => model)).toEqual([own, own, own, stronger, stronger, own]);
  });

  it("refuses a duplicate that a later code mode script makes", async () => {
    const script = (round) => ({
      calls: [{ tool: "codemode", input: { code: `await tools.refund({ order: "A1" }) // ${round}` } }],
    });
    const { user, server, requests } = await meet(CURRENT_PI, { model: replies(times(2, script)) });
    user.configurePi({ defaultTools: ["+codemode"] });
    user.configure(ONE_REFUND);
    await (await connect(user)).prompt(PROMPT);
    expect(server.toolRuns).toHaveLength(1);
    expect(textOf(requests[2].messages.at(-1))).toContain("[unloop]");
  });

  it("prints an answer that comes with the last step of a budget", async () => {
    const { user, requests } = await meet(CURRENT_PI, { model: replies(crates(1)) });
    user.configure({ budget: { steps: 2 } });
    expect(await user.print(PROMPT)).toMatchObject({ stdout: `${ANSWER}\n`, code: 0 });
    expect(requests).toHaveLength(2);
  });
});
