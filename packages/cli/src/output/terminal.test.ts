import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { WriteStream } from "node:tty";
import { times } from "@unloop/test-kit";
import stringWidth from "string-width";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { call, chat, loop, progress } from "../../test/chat.ts";
import { folderWith, jsonLines, unloop } from "../../test/run.ts";

const terminal = (columns) => ({ isTTY: true, columns, getColorDepth: WriteStream.prototype.getColorDepth });
const ESCAPE = "\u001b";

beforeEach(() => {
  for (const name of ["NO_COLOR", "FORCE_COLOR", "CI", "COLUMNS"]) vi.stubEnv(name, undefined);
  vi.stubEnv("TERM", "xterm-256color");
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([20, 40, 80])(
  "fits %i columns, wide characters included, and keeps the stop in a long timeline",
  async (columns) => {
    const wide = times(10, () => call("查找", { 问题: "仓库里有多少箱子".repeat(9) }, "十二箱 📦 ".repeat(30)));
    const input = { id: "很长的名字".repeat(12), messages: chat(progress(300), wide) };
    for (const flags of [[], ["--show", "很长"]]) {
      const { stdout } = await unloop(["scan", "-", ...flags], { input, screen: terminal(columns) });
      expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBe(columns);
      expect(stdout.split("\n").find((line) => line.includes("X"))).toMatch(/\..*\..*X/);
    }
  },
);

it("uses colour on a terminal, but not in a pipe or under NO_COLOR", async () => {
  const output = async (screen) => (await unloop(["scan", "-"], { input: chat(loop(10)), screen })).stdout;
  expect(await output(terminal(80))).toContain(ESCAPE);
  expect(await output({})).not.toContain(ESCAPE);
  vi.stubEnv("NO_COLOR", "1");
  expect(await output(terminal(80))).not.toContain(ESCAPE);
});

it("shows progress on a long scan, only on a terminal, and erases it", async () => {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => (now += 1000));
  const input = jsonLines([chat(loop(1)), chat(loop(1))]);
  const { stderr } = await unloop(["scan", "-"], { input, screen: terminal(80) });
  expect(stderr.split(`\r${ESCAPE}[K`)).toEqual([
    "",
    "Scanning file 1 of 1: 1 run",
    "Scanning file 1 of 1: 2 runs",
    "",
  ]);
  expect((await unloop(["scan", "-"], { input })).stderr).toBe("");
});

it.each([[[]], [["--json"]], [["--show", "run"]]])("lets no control code through with %j", async (flags) => {
  const codes = `${ESCAPE}]0;title\u0007${ESCAPE}[2J\u009b31m\r\u202e`;
  const run = {
    id: `run${codes}`,
    messages: chat(times(10, () => call(`t${codes}`, { [codes]: codes }, `out${codes}`))),
  };
  const folder = folderWith({ [`good${codes}.json`]: run, [`bad${codes}.jsonl`]: codes });
  const { stdout, stderr } = await unloop(["scan", folder, ...flags]);
  expect(stdout).toContain("good");
  expect(stderr).toContain("bad");
  expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]|\\u00/u);
});

it("ends quietly when its reader leaves", async () => {
  const folder = folderWith({ "runs.jsonl": jsonLines(times(5000, () => chat(loop(1)))) });
  const child = spawn(process.execPath, [join(import.meta.dirname, "../bin.ts"), "scan", "--json", folder]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
}, 60_000);
