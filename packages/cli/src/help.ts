export const HELP = `Usage: unloop scan [options] [paths...]

Replays saved agent transcripts through the guard, and shows where the agents
got stuck and what it cost. It changes no transcript and calls no model.

Paths are files, folders, globs, or - for standard input, packed or not. With
no path, it scans your Pi, Claude Code, Codex, opencode, Gemini CLI, Copilot CLI
and Cline sessions, each with its host's unloop.json. It also reads AI SDK,
LangChain, LangGraph, Mastra, OpenAI chat and Responses, Anthropic Messages and
ATIF transcripts, and OpenTelemetry traces.

Options:
  --since <when>       Count only steps since then, such as 7d or 2026-01-31.
  --project <name>     Scan only runs whose folder has this in its path. A path
                       such as . stands for that folder and those below it.
  --html <file>        Also write a report: one file that needs no network.
  --redact             Leave out prompts, calls, results and names, for sharing.
  --show <id>          Open one run: the steps behind its findings, and its
                       report. The start of the id is enough.
  --all                List every run with a finding, not only the worst 10.
  --json               Print one JSON line a run.
  --thresholds <list>  Counts at which to remind (default: 3,5,8).
  --stop-at <count>    Count at which to stop (default: 10).
  --include <tools>    Track only these tools, such as bash,mcp__*.
  --exclude <tools>    Leave these tools out.
  --config <file>      Read settings from an unloop.json. Flags win over it.
  -h, --help           Show this help.
  -v, --version        Show the version.

Exit code: 0 if no run would have been stopped, 1 if one would, 2 for bad usage
or unreadable input.`;
