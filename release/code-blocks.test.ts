// Every code block of the manual is run, type-checked, parsed or compared with real output.
import { cpSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseOptions } from "@unloop/core";
import { parseSettings } from "@unloop/core/adapter";
import { describe, expect, it } from "vitest";
import { startStuckModel, variablesFor } from "../examples/scripted-models.ts";
import { parsePrices } from "../packages/cli/src/scan/own-prices.ts";
import { ROOT, run, succeed } from "./checkout.ts";
import { blocks, readInCheckout } from "./manual.ts";
import { typeCheck } from "./type-check.ts";

function blocksIn(language) {
  const found = blocks.filter((block) => block.language === language);
  if (found.length === 0) throw new Error(`The manual has no ${language} block`);
  return found;
}

const scratchFolder = () => mkdtempDisposableSync(join(tmpdir(), "unloop-manual-"));

it("has no block of a kind that nothing here covers", () => {
  const covered = ["ts", "json", "jsonl", "text", "sh"];
  expect(blocks.filter(({ language }) => !covered.includes(language))).toEqual([]);
});

it("type-checks each TypeScript sample", async () => {
  // The one sample with relative imports is a new file among the core's signals.
  const placed = (code) => code.replaceAll('from "./', 'from "../../../packages/core/src/signals/');
  await typeCheck(
    "docs",
    blocksIn("ts").map(({ name, code }) => [`${name}.ts`, placed(code)]),
  );
});

const OPENCODE = "packages/opencode/test/install.test.ts";
const jsonBlocks = blocksIn("json").map(({ name, code }) => ({ name, settings: JSON.parse(code) }));

it.each(jsonBlocks.filter(({ settings }) => settings.plugins))("has a test that installs by $name", ({ settings }) => {
  expect(settings).toEqual({ plugins: [expect.stringMatching(/^@unloop\/opencode@file:<clone>\/tarballs\//)] });
  expect(readInCheckout(OPENCODE)).toContain("{ plugins: [`@unloop/opencode@file:");
});

it.each(jsonBlocks.filter(({ settings }) => !settings.plugins))(
  "reads $name as an unloop.json",
  ({ name, settings }) => {
    expect(parseSettings(settings, name, { own: { notify: "text" } }).problems).toEqual([]);
    expect(parsePrices(settings.prices, name).problems).toEqual([]);
  },
);

it("scores the sample of a run against the sample of an episode", async () => {
  using folder = scratchFolder();
  const [runs, episodes, ...others] = blocksIn("jsonl");
  expect(others).toEqual([]);
  writeFileSync(join(folder.path, "runs.jsonl"), runs.code);
  writeFileSync(join(folder.path, "episodes.jsonl"), episodes.code);
  expect(await succeed(ROOT, process.execPath, ["bench/quality.ts", folder.path])).toContain("Episodes by source");
});

it("shows only output that is really printed, where a line of … leaves some out", async () => {
  const lines = [];
  await using model = await startStuckModel((line) => lines.push(line));
  const printed = await succeed(join(ROOT, "examples"), process.execPath, ["ai-sdk.ts"], variablesFor(model));
  const { problems } = parseOptions({ thresholds: "3,five" }, "UNLOOP_THRESHOLDS");
  const unwrapped = (text) => text.trim().replace(/\s+/g, " ");
  const real = unwrapped([...lines, printed, ...problems].join("\n"));
  for (const { code } of blocksIn("text"))
    for (const part of code.split(/^…$/m)) expect(real).toContain(unwrapped(part));
});

describe("shell commands", () => {
  const lines = blocksIn("sh").flatMap(({ code }) => code.split("\n").map((line) => line.replace(/\s+#.*/, "")));
  const commands = [...new Set(lines.filter(Boolean))];
  const isScan = (command) => /(^|\| )unloop scan\b/.test(command);

  const CLAUDE = "packages/claude-code/test/install.test.ts";
  const TARBALLS = "release/tarballs.test.ts";
  /** Commands that are too slow to run twice. Each is `[the command, the file that runs it, the code that does]`. */
  const RUN_ELSEWHERE = [
    [/^npm test$/, ".ci/run", "npm test"],
    [/^npm run setup$/, "package.json", '"test": "npm run setup'],
    [/^npm run demo$/, "release/demo.test.ts", '["demo.ts"]'],
    [/^OPENAI_BASE_URL=\S+ OPENAI_MODEL=\S+ npm run example -- (\S+)$/, "examples/demo.ts", '["$1"]'],
    [/^npm run pack$/, TARBALLS, '"pack"'],
    [/^npm install( -g)?( <clone>\/tarballs\/\S+\.tgz)+$/, TARBALLS, '"npm", ["install"'],
    [/^pi (install|update|remove) git:<url>$/, "packages/pi/test/install.test.ts", 'pi("$1", source'],
    [/^claude plugin marketplace add <url>$/, CLAUDE, '"plugin", "marketplace", "add", source'],
    [/^claude plugin marketplace (\w+) (\w+)$/, CLAUDE, '"plugin", "marketplace", "$1", "$2"'],
    [/^claude plugin (\w+) (\S+)$/, CLAUDE, '"plugin", "$1", "$2"'],
    [/^claude --plugin-dir node_modules\/@unloop\/claude-code$/, CLAUDE, '"--plugin-dir", pluginPath'],
    [/^opencode plugin (\w+) "git\+<url>#main::path:packages\/opencode"$/, OPENCODE, '"plugin", "$1", url'],
    [/^opencode api post (\S+) --data '{"input":{"sessionID":"<id>"}}'$/, OPENCODE, '"post", "$1", "--data"'],
  ];

  it.each(commands.filter((command) => !isScan(command)))("has a test that runs %s", (command) => {
    const [pattern, file, code] = RUN_ELSEWHERE.find(([pattern]) => pattern.test(command)) ?? [];
    expect(file, "Run this command in a test, and list it in RUN_ELSEWHERE").toBeDefined();
    expect(readInCheckout(file)).toContain(command.replace(pattern, code));
  });

  it.each(commands.filter(isScan))("finds a loop with %s", async (command) => {
    using home = scratchFolder();
    const fixtures = join(ROOT, "packages/cli/test/fixtures");
    // A session of today, in this folder.
    const session = readFileSync(join(fixtures, "pi.jsonl"), "utf8")
      .replace(/"cwd":"[^"]*"/, `"cwd":${JSON.stringify(home.path)}`)
      .replace(/"timestamp":"[^"]*"/g, `"timestamp":"${new Date().toISOString()}"`)
      .replace(/"timestamp":\d+/g, `"timestamp":${Date.now()}`)
      .replace(/"id":"[^"]*"/, '"id":"task-17"');
    for (const folder of [".pi/agent/sessions", "runs"]) mkdirSync(join(home.path, folder), { recursive: true });
    writeFileSync(join(home.path, ".pi/agent/sessions/today.jsonl"), session);
    writeFileSync(join(home.path, "runs/today.jsonl.gz"), gzipSync(session));
    cpSync(join(fixtures, "anthropic.json"), join(home.path, "run.json"));

    const script = `unloop() { "$NODE" "$BIN" "$@"; }; ${command}`;
    const variables = [
      `HOME=${home.path}`,
      `NODE=${process.execPath}`,
      `BIN=${join(ROOT, "packages/cli/dist/bin.js")}`,
    ];
    const { code, output } = await run(home.path, "env", ["-i", ...variables, "sh", "-c", script]);
    expect(code, output).toBeLessThan(2);
    expect(output).toMatch(/Reminder at step 3|"action":"remind"|[Ss]top at step/);
  });
});
