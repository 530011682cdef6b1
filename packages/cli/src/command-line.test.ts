import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { chat, loop } from "../test/chat.ts";
import { folderWith, LADDER, scanInput, unloop, verdicts } from "../test/run.ts";

const config = (content) => ["--config", join(folderWith({ "unloop.json": content }), "unloop.json")];
const scanLoop = (...flags) => scanInput(chat(loop(12, "mcp__lookup")), ...flags);

it.each([
  [
    ["--thresholds", "2, 4", "--stop-at=6"],
    ["remind 2", "remind 4", "stop 6"],
  ],
  [["--exclude", "mcp__*", "--exclude", "bash"], []],
  [["--include", "bash,read"], []],
  [["--include", "bash", "--include", "mcp__*"], LADDER],
])("tunes the guard with %j", async (flags, expected) => {
  expect(verdicts((await scanLoop(...flags)).run)).toEqual(expected);
});

it("reads Pi's config file as an editor saves it, and lets flags win", async () => {
  const flags = config('\uFEFF{\r\n  "version": 1,\r\n  "thresholds": [4],\r\n  "stopAt": 7\r\n}\r\n');
  expect(verdicts((await scanLoop(...flags)).run)).toEqual(["remind 4", "stop 7"]);
  expect(verdicts((await scanLoop("--stop-at", "5", ...flags)).run)).toEqual(["remind 4", "stop 5"]);
});

it("takes a config file that also holds what only a live run can do", async () => {
  const liveOnly = { judge: { model: "acme/small" }, escalate: { model: "acme/large" }, notify: "mail me" };
  const { run, stderr } = await scanLoop(...config({ thresholds: [4], stopAt: 7, ...liveOnly }));
  expect([verdicts(run), stderr]).toEqual([["remind 4", "stop 7"], ""]);
});

it("takes a blank config file for the defaults", async () => {
  expect(verdicts((await scanLoop(...config("\n"))).run)).toEqual(LADDER);
});

it.each(["observe", "remind"])("shows the whole ladder under mode %s, and says so", async (mode) => {
  const { run, stderr } = await scanLoop(...config({ mode }));
  expect(verdicts(run)).toEqual(LADDER);
  expect(stderr).toContain(`mode "${mode}" is set aside`);
});

it.each([
  [[], "no command given"],
  [["scna"], '"scna" is not a command'],
  [["scan", "--stopat", "5"], "Unknown option '--stopat'; see unloop --help"],
  [["scan", "--show"], "argument missing"],
  [["scan", "--thresholds", "3,five"], 'such as 3,5,8; got "3,five" from --thresholds'],
  [["scan", "--config", "missing.json"], "missing.json: no such file or directory"],
])("refuses %j", async (args, cause) => {
  expect(await unloop(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

it.each([
  ['{\n"stopAt": 5\n"mode": "stop"}', "line 3 column 1"],
  ['{"stopAt": 5} {}', "Unexpected non-whitespace character after JSON"],
  [{ stopAfter: 5 }, "unloop.json is not an option"],
  [{ version: 2 }, "version must be 1"],
])("refuses the config %j, and scans nothing", async (content, cause) => {
  expect(await scanLoop(...config(content))).toMatchObject({
    code: 2,
    runs: [],
    stderr: expect.stringContaining(cause),
  });
});

it("prints its help and its version", async () => {
  expect(await unloop(["scan", "-h"])).toMatchObject({ code: 0, stdout: expect.stringContaining("--stop-at") });
  expect(await unloop(["--version"])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
});
