import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWER, remindedAfter, replies, times } from "@unloop/test-kit";
import { expect, inject, it } from "vitest";
import { shownIn } from "../../test/session.ts";
import { bash, jsonLines, stage } from "../../test/stories.ts";

const looping = (count: number) => stage({ model: replies(times(count, () => bash("echo 12 crates"))) });

/** Gives a folder that holds the plugin with one piece of its code replaced. */
function alteredPlugin(box, piece: string | RegExp, replacement: string): string {
  cpSync(inject("plugin"), join(box.home, "altered"), { recursive: true });
  const code = readFileSync(join(inject("plugin"), "hooks/unloop.js"), "utf8");
  expect(code).toMatch(piece);
  box.write("altered/hooks/unloop.js", code.replace(piece, replacement));
  return join(box.home, "altered");
}

it("reads the user's file, then the project's, then the variables", async () => {
  const { print, box, server } = await looping(9);
  // As Windows PowerShell saves it. A mod's own TextDecoder knows only UTF-8.
  const json = JSON.stringify({ language: "zh", thresholds: [4], stopAt: 8 });
  box.write(".claude/unloop.json", Buffer.from(`\uFEFF${json}`, "utf16le"));
  box.write("project/.claude/unloop.json", '\uFEFF{\r\n  "thresholds": [2],\r\n  "stopAt": 7\r\n}\r\n');
  box.env.UNLOOP_STOP_AT = " 4 ";
  expect((await print()).stdout).toMatch(/\p{Script=Han}/u);
  expect(remindedAfter(server.requests)).toEqual([2]);
  expect(server.requests).toHaveLength(4);
});

it("names each bad setting once, also on standard error, and guards with the rest", async () => {
  const { print, box, server } = await looping(3);
  box.env.CLAUDE_CONFIG_DIR = join(box.home, "elsewhere");
  box.write("elsewhere/unloop.json", { deliver: "message", tools: { Bsah: { maxIdentical: 1 } } });
  box.write("project/.claude/unloop.json", "{ thresholds");
  box.env.UNLOOP_THRESHOLDS = "3,five";
  const { stdout, stderr } = await print("--output-format", "stream-json", "--verbose");
  const problems = [/deliver cannot be used here/, /project.*unloop\.json is ignored/, /UNLOOP_THRESHOLDS/, /Bsah/];
  const lines = problems.map((problem) => expect.stringMatching(problem));
  expect(shownIn(jsonLines(stdout)).slice(0, 5)).toEqual([...lines, expect.stringContaining("remind at step 3")]);
  expect(stderr.split("\n").slice(1, 5)).toEqual(lines);
  expect(remindedAfter(server.requests)).toEqual([3]);
});

it.each([
  ["as it starts", /async function loadSettings\(\$\) \{/],
  [
    "in every translation",
    /function meaningOf\(line\) \{|async sendNotes\(tools\) \{|refusalOf\(id, tool, input\) \{/g,
  ],
])("blocks no prompt and no tool when it fails %s", async (_, piece) => {
  const { box, server } = await looping(2);
  box.write(".claude/unloop.json", { tools: { Bash: { maxIdentical: 1 } } });
  const plugin = alteredPlugin(box, piece, '$& throw new Error("a fault");');
  const { stdout } = await box.run("-p", "Count.", "--allowedTools", "Bash", "--plugin-dir", plugin);
  expect(stdout).toBe(`${ANSWER}\n`);
  const results = server.requests[2].messages.filter(({ role }) => role === "tool");
  expect(results.map(({ content }) => content)).toEqual(["12 crates", "12 crates"]);
});

it("says once that Claude Code is too old for it, and otherwise says nothing", async () => {
  const { box } = await stage({ model: () => ({ text: ANSWER }) });
  const tooNew = alteredPlugin(box, /OLDEST_VERSION = "[\d.]+"/, 'OLDEST_VERSION = "10.0.0"');
  const isTold = async (plugin: string) => {
    const { stdout } = await box.run(
      "-p",
      "Hi.",
      "--output-format",
      "stream-json",
      "--verbose",
      "--plugin-dir",
      plugin,
    );
    expect(stdout).toContain(ANSWER);
    return stdout.includes("unloop is off");
  };
  expect([await isTold(inject("plugin")), await isTold(tooNew), await isTold(tooNew)]).toEqual([false, true, false]);
});
