import { asEntries, asEntry, asText, type Entry, isEntry, parseOrKeep, sumOf } from "./entry.ts";
import type { SavedResult } from "./event-log.ts";

// Codex wraps what a tool printed in times and ids, which would make equal results look different.

type Unwrapped = Omit<SavedResult, "id">;

const HEADER =
  /^(?:(?:Chunk ID|Exit code|Wall time|Process|Script (?:completed|failed|running|terminated)|Original token count|Total output lines)\b.*\n){1,6}Output:\n?/;
/** Codex refuses a call with one of these in place of a result, and sets no flag. */
const REFUSAL =
  /^(?:apply_patch verification failed|unsupported (?:custom tool )?call|failed to parse function arguments|\w+ failed): /;

export function unwrapOutput(saved: unknown): Unwrapped {
  if (typeof saved === "string") return unwrapText(saved);
  const parts = asEntries(saved);
  if (!HEADER.test(asText(parts[0]?.text) ?? "")) return { output: saved };

  // In code mode the header is followed by one part for each thing that the script printed.
  const unwrapped = parts.map((part) => (typeof part.text === "string" ? unwrapText(part.text) : { output: part }));
  const outputs = unwrapped.map(({ output }) => output).filter((output) => output !== "");
  return {
    output: outputs.every((output) => typeof output === "string") ? outputs.join("\n") : outputs,
    isError: unwrapped.some(({ isError }: Unwrapped) => isError),
    durationMs: unwrapped.reduce((longest, { durationMs = 0 }: Unwrapped) => Math.max(longest, durationMs), 0),
  };
}

function unwrapText(text: string): Unwrapped {
  const fields = fieldsIn(text);
  if (typeof fields.output === "string" && isEntry(fields.metadata)) {
    return commandResult(fields.output, fields.metadata.exit_code, fields.metadata.duration_seconds);
  }
  if (typeof fields.output === "string" && isCommandResult(fields)) {
    const session = fields.exit_code == null ? sumOf(fields.session_id) : undefined;
    const note = session === undefined ? "" : stillRunning("Process", `session ID ${session}`);
    return commandResult(note + fields.output, fields.exit_code, fields.wall_time_seconds);
  }

  const header = HEADER.exec(text)?.[0];
  if (!header) return { output: text, isError: REFUSAL.test(text) };
  // Harbor joins a script's header and what the script printed into one text.
  const printed = text.slice(header.length);
  if (header.startsWith("Script completed") && isCommandResult(fieldsIn(printed))) return unwrapText(printed);
  const [, runner, handle] = /^(Process|Script) running with (.*)/m.exec(header) ?? [];
  const output = (runner && handle ? stillRunning(runner, handle) : "") + printed;
  const exitCode = header.startsWith("Script failed") ? 1 : Number(/code:? (-?\d+)/.exec(header)?.[1] ?? 0);
  return commandResult(output, exitCode, Number(/Wall time:? ([\d.]+)/.exec(header)?.[1]));
}

function fieldsIn(text: string): Entry {
  return asEntry(/^\s*\{/.test(text) ? parseOrKeep(text) : undefined);
}

function isCommandResult(fields: Entry): boolean {
  return ["exit_code", "session_id", "wall_time_seconds"].some((name) => name in fields);
}

function stillRunning(runner: string, handle: string): string {
  return `${runner} is still running with ${handle}\n`;
}

function commandResult(output: string, exitCode: unknown, seconds: unknown): Unwrapped {
  return { output, isError: !!sumOf(exitCode), durationMs: (sumOf(seconds) ?? 0) * 1000 };
}
