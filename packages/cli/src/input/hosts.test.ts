import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { emptyHome, fixture, scanPaths } from "../../test/run.ts";

/** Scans with no path, in a home that has only these files. */
async function scanHome(files, variables = {}) {
  const home = emptyHome(files);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return { home, ...(await scanPaths()) };
}

afterEach(() => vi.unstubAllEnvs());

it("finds the sessions of every host, and says where it looked", async () => {
  const { home, runs, stderr } = await scanHome({
    ".pi/agent/sessions/--warehouse--/s.jsonl": fixture("pi.jsonl"),
    ".claude/projects/-warehouse/s.jsonl": fixture("claude-code.jsonl"),
    ".claude/projects/-warehouse/s/tool-results/a-file-that-was-read.txt": fixture("anthropic.json"),
    ".codex/archived_sessions/rollout.jsonl": fixture("codex.jsonl"),
    ".local/share/opencode/opencode.db": fixture("recorded/opencode-2-loop.json"),
    ".local/share/opencode/tool-output/read.json": fixture("anthropic.json"),
    ".gemini/tmp/warehouse/chats/session-1.jsonl": fixture("recorded/gemini-cli-loop.jsonl"),
    ".gemini/tmp/warehouse/tool-outputs/read.json": fixture("anthropic.json"),
    ".copilot/session-state/s/events.jsonl": fixture("recorded/copilot-cli-loop.jsonl"),
    ".cline/data/sessions/s/s.messages.json": fixture("recorded/cline-loop.json"),
    ".cline/data/tasks/1/api_conversation_history.json": fixture("invented/cline-results-taken-for-a-person.json"),
  });
  expect(runs.map(({ format }) => format)).toEqual([
    "pi",
    "claude-code",
    "codex",
    "opencode",
    "gemini-cli",
    "copilot-cli",
    "cline",
    "cline",
  ]);
  expect(stderr.replaceAll(home, "~")).toBe(`unloop: looking for Pi sessions in ~/.pi/agent/sessions
unloop: looking for Claude Code sessions in ~/.claude/projects
unloop: looking for Codex sessions in ~/.codex/sessions (no such folder)
unloop: looking for Codex sessions in ~/.codex/archived_sessions
unloop: looking for opencode sessions in ~/.local/share/opencode
unloop: looking for Gemini CLI sessions in ~/.gemini/tmp
unloop: looking for Copilot CLI sessions in ~/.copilot/session-state
unloop: looking for Cline sessions in ~/.cline/data/sessions
unloop: looking for Cline sessions in ~/.cline/data/tasks
`);
});

it.each([
  ["agent/sessions", { PI_CODING_AGENT_DIR: "~/agent" }, {}],
  ["from-settings", {}, { sessionDir: "~/from-settings" }],
  ["from-variable", { PI_CODING_AGENT_SESSION_DIR: "~/from-variable" }, { sessionDir: "~/from-settings" }],
  ["claude/projects/-warehouse", { CLAUDE_CONFIG_DIR: "~/claude" }, {}],
  ["google/.gemini/tmp/warehouse/chats", { GEMINI_CLI_HOME: "~/google" }, {}],
  ["github/session-state", { COPILOT_HOME: "~/github" }, {}],
  ["codex/sessions/2026/01/05", { CODEX_HOME: " ~/codex " }, {}],
])("follows a host's own setting to %s", async (place, variables, settings) => {
  const files = { [`${place}/s.jsonl`]: fixture("pi.jsonl"), ".pi/agent/settings.json": settings };
  const { home, runs } = await scanHome(files, variables);
  expect(runs).toMatchObject([{ file: join(home, place, "s.jsonl") }]);
});

it("fails, and says what to do, when there are no sessions", async () => {
  expect(await scanHome({})).toMatchObject({ code: 2, stderr: expect.stringContaining("name a file or folder") });
});
