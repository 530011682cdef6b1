import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { answer, chat } from "../../test/chat.ts";
import { MISSING_FILE, piSession, repeated } from "../../test/pi-session.ts";
import { emptyHome, FIXTURES, folderWith, LADDER, scanInput, scanPaths, unloop, verdicts } from "../../test/run.ts";

afterEach(() => vi.unstubAllEnvs());

describe("a host's own unloop.json", () => {
  const silenced = { exclude: ["*"] };

  function homeWith(files, projectFiles = {}) {
    const cwd = folderWith(projectFiles);
    const session = piSession({ id: "s", cwd, time: 0 }, repeated(12, MISSING_FILE));
    return emptyHome({ ".pi/agent/sessions/p/s.jsonl": session, "elsewhere.jsonl": session, ...files(cwd) });
  }
  const found = async (...args) => verdicts((await scanPaths(...args)).runs[0]);

  it("holds for that host's sessions, and for no other file", async () => {
    const home = homeWith(() => ({ ".pi/agent/unloop.json": { ...silenced, mode: "observe", notify: "beep" } }));
    const { runs, stderr, code } = await scanPaths();
    expect([runs[0].findings, code]).toEqual([[], 0]);
    expect(stderr).toContain(
      `using the settings in ${join(home, ".pi/agent/unloop.json")}\nunloop: mode "observe" is set aside`,
    );
    expect(await found(join(home, ".pi/agent/sessions/p/s.jsonl"))).toEqual([]);
    expect(await found(join(home, "elsewhere.jsonl"))).toEqual(LADDER);
  });

  it("does not hold for another host's", async () => {
    homeWith(() => ({ ".claude/unloop.json": silenced }));
    expect(await found()).toEqual(LADDER);
  });

  it("gives way to the project's, the variables and the flags", async () => {
    homeWith(() => ({ ".pi/agent/unloop.json": { thresholds: [2], stopAt: 4 } }), { ".pi/unloop.json": { stopAt: 5 } });
    expect(await found()).toEqual(["remind 2", "stop 5"]);
    vi.stubEnv("UNLOOP_STOP_AT", "6");
    expect(await found()).toEqual(["remind 2", "stop 6"]);
    expect(await found("--stop-at", "7")).toEqual(["remind 2", "stop 7"]);
  });

  it("is left out for a project that Pi does not trust", async () => {
    homeWith((cwd) => ({ ".pi/agent/trust.json": { [join(cwd, "..")]: false } }), { ".pi/unloop.json": silenced });
    expect(await found()).toEqual(LADDER);
  });

  it("is named where it is wrong, and the scan goes on as the host would", async () => {
    homeWith(() => ({ ".pi/agent/unloop.json": { stopAt: "soon" } }));
    const { runs, stderr } = await scanPaths();
    expect([verdicts(runs[0]), stderr]).toEqual([LADDER, expect.stringMatching(/warning: stopAt .*soon/)]);
  });
});

const config = (settings) => ["--config", join(folderWith({ "unloop.json": settings }), "unloop.json")];

it("scans every run with a budget of dollars, and says where it could not be counted", async () => {
  const files = readdirSync(FIXTURES).filter((name) => name.includes("."));
  const { runs, stderr } = await scanPaths(
    ...files.map((name) => join(FIXTURES, name)),
    ...config({ budget: { cost: 1 } }),
  );
  expect(runs).toHaveLength(files.length);
  expect(stderr).toMatch(
    /^unloop: warning: in \d+ runs, the budget leaves out steps whose usage or price is not known\n$/,
  );
  expect(runs.find(({ format }) => format === "atif").findings.at(-1)).toMatchObject({
    action: "stop",
    signal: "budget",
  });
});

describe("prices", () => {
  const usage = { prompt_tokens: 3e6, prompt_tokens_details: { cached_tokens: 2e6 }, completion_tokens: 1e6 };
  const reply = (model) => [{ ...answer()[0], model, usage }];

  it.each([
    ["a model that the list lacks", "acme/House-1", { "house-1": { input: 2, output: 10, cacheRead: 0.5 } }, 13],
    ["cached input as input, by default", "house-1", { "house-1": { input: "$2", output: "10" } }, 16],
    ["a listed model", "gpt-4o", { "gpt-4o": { input: 1, output: 1, cache_read: 1 } }, 4],
    ["Codex's default model, with no setting", "gpt-6.3-astra", undefined, 48.8],
  ])("gives the price of %s", async (_what, model, prices, cost) => {
    const { run } = await scanInput(chat(reply(model)), ...config({ prices }));
    expect(run).toMatchObject({ cost: expect.closeTo(cost, 9), costIsEstimate: true });
  });

  it.each([
    [[3, 15], "must be an object"],
    [{ house: 3 }, "must be dollars for a million tokens"],
    [{ house: { input: 3 } }, "needs both input and output"],
    [{ house: { input: "1,5", output: 3 } }, 'needs a number for input; got "1,5"'],
    [{ house: { input: 1, outptu: 3 } }, 'has "outptu"'],
  ])("refuses %j", async (prices, cause) => {
    expect(await scanInput("", ...config({ prices }))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  it("says how many steps a total leaves out, but not for a model that is free", async () => {
    const input = chat(reply("gpt-4o"), reply("house"), answer());
    const total = async (...flags) => /Scanned.*/.exec((await unloop(["scan", "-", ...flags], { input })).stdout)[0];
    expect(await total()).toContain("3 steps, 8M tokens (leaving out 1 step), ~$15.00 (leaving out 2 steps).");
    expect(await total(...config({ prices: { house: { input: 0, output: 0 } } }))).toContain(
      "~$15.00 (leaving out 1 step).",
    );
    expect((await scanInput(input)).run).toMatchObject({ stepsWithoutTokens: 1, unpricedSteps: 2 });
  });
});
