export const HELP = `Usage: unloop scan [options] [paths...]

Replays saved agent transcripts through the guard, and shows where the agents
got stuck and what it cost. It only reads.

Paths are files, folders, globs, or - for standard input, gzipped or not. With
no path, it scans your Pi sessions. It reads Pi, AI SDK, LangChain, OpenAI chat,
Claude Code and Codex transcripts.

Options:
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
