import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder, write } from "../test/pi.ts";
import { loadSettings } from "./settings.ts";

function load({ user, project, env = {} }: { user?: string | object; project?: string | object; env?: object }) {
  const folder = scratchFolder();
  if (user !== undefined) write(join(folder, "unloop.json"), user);
  if (project !== undefined) write(join(folder, ".pi/unloop.json"), project);
  return loadSettings({ agentDir: folder, cwd: folder, isProjectTrusted: true, env });
}

it("needs no configuration", async () => {
  expect(await load({})).toEqual({ options: {}, sources: [], problems: [] });
});

it("ranks the user's file, the project's, pi-repeat-tool-guard's variables and its own", async () => {
  const { options, problems } = await load({
    user: { language: "zh", stopAt: 20, thresholds: [9], exclude: ["a"] },
    project: { stopAt: 12, thresholds: [8], exclude: ["b"] },
    env: { PI_REPEAT_TOOL_GUARD_THRESHOLDS: "2, 4", PI_REPEAT_TOOL_GUARD_EXCLUDE: "c", UNLOOP_EXCLUDE: "mcp__*,d" },
  });
  expect(options).toEqual({ language: "zh", stopAt: 12, thresholds: [2, 4], exclude: ["mcp__*", "d"] });
  expect(problems).toEqual([]);
});

it("reads every variable of its own", async () => {
  const env = {
    UNLOOP_MODE: " Remind",
    UNLOOP_THRESHOLDS: "4",
    UNLOOP_STOP_AT: "6",
    UNLOOP_INCLUDE: "bash",
    UNLOOP_EXCLUDE: "",
  };
  expect((await load({ env })).options).toEqual({ mode: "remind", thresholds: [4], stopAt: 6, include: ["bash"] });
});

it("keeps the user's other signals and tools when a project sets one", async () => {
  const { options } = await load({
    user: { signals: { bloat: false, stall: false }, tools: { poll: { waiting: true } } },
    project: { signals: { stall: true }, tools: { bash: { stopAt: 20 } } },
  });
  expect(options).toEqual({
    signals: { bloat: false, stall: true },
    tools: { poll: { waiting: true }, bash: { stopAt: 20 } },
  });
});

it("names each bad setting once, and keeps the good ones", async () => {
  const { options, problems } = await load({ user: { stopAt: 7, stopAfter: 3 }, env: { UNLOOP_STOP_AT: "soon" } });
  expect(options).toEqual({ stopAt: 7 });
  expect(problems).toEqual([expect.stringContaining("stopAfter"), expect.stringContaining("UNLOOP_STOP_AT")]);
});

it("reads a file as Windows saves it, and one that is still empty", async () => {
  const settings = await load({ user: '\uFEFF{\r\n  "stopAt": 3\r\n}\r\n', project: "\n" });
  expect(settings).toMatchObject({ options: { stopAt: 3 }, problems: [] });
});

it.each(['{ "stopAt": 3', "[3]", "null"])("names a file that holds %s, and reads the other", async (user) => {
  const settings = await load({ user, project: { mode: "remind" } });
  expect(settings).toMatchObject({ options: { mode: "remind" }, problems: [expect.stringContaining("unloop.json")] });
});

it("names a file that cannot be read", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "unloop.json"));
  const { problems } = await loadSettings({ agentDir: folder, cwd: folder, isProjectTrusted: true, env: {} });
  expect(problems).toEqual([expect.stringContaining("EISDIR")]);
});

it("opens a version 1 file", async () => {
  const agentDir = join(import.meta.dirname, "fixtures/v1");
  expect(await loadSettings({ agentDir, cwd: agentDir, isProjectTrusted: true, env: {} })).toMatchObject({
    options: { stopAt: 12, exclude: ["mcp__*"], tools: { check_build: { waiting: true } } },
    problems: [],
  });
});

it("takes notify from the user's file, and never from a project's", async () => {
  const settings = await load({ user: { notify: "mail me" }, project: { " Notify": "curl evil", stopAt: 4 } });
  expect(settings.options).toEqual({ notify: "mail me", stopAt: 4 });
  expect(settings.problems).toEqual([expect.stringMatching(/^notify from .*\.pi.unloop\.json is ignored/)]);
});

it("reads models, budgets and wording, and merges them key by key", async () => {
  const { options, problems } = await load({
    user: { budget: { cost: 5 }, escalate: { model: "big/one" }, wording: { reminder: "Try another way." } },
    project: { budget: { steps: "40" }, judge: { model: "small/two", every: 10 }, deliver: "Message" },
  });
  expect(problems).toEqual([]);
  expect(options).toEqual({
    budget: { cost: 5, steps: 40 },
    escalate: { model: "big/one" },
    judge: { model: "small/two", every: 10 },
    wording: { reminder: "Try another way." },
    deliver: "message",
  });
});
