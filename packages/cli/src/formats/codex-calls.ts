import { asEntry, asText, parseOrKeep } from "./entry.ts";

interface Call {
  tool: string;
  input: unknown;
}

const INNER_CALL = /\btools\.(\w+)\(/g;
const COMMAND = /\bcmd"?\s*:\s*("(?:[^"\\]|\\.)*")\s*[,}]/;
const SESSION = /\bsession_id"?\s*:\s*(\d+)/;
const TYPES_SOMETHING = /\bchars\b(?!"?\s*:\s*(["'`])\1)/;

/**
 * A call of Codex's as the guard should see it. In code mode every call is a script for the tool `exec`. A script that
 * calls one tool is named for it, so that findings, `--include` and `--exclude` can tell a command from a patch or a poll.
 */
export function plainCall(tool: string, input: unknown): Call {
  if (tool === "write_stdin" && !asEntry(input).chars) return poll(asEntry(input).session_id);
  const script = tool === "exec" ? asText(input) : undefined;
  const called = [...(script ?? "").matchAll(INNER_CALL)].map(([, name]) => name);
  if (!script || called.length === 0) return { tool, input };

  if (called.every((name) => name === "write_stdin") && !TYPES_SOMETHING.test(script)) {
    const session = called.length === 1 ? SESSION.exec(script)?.[1] : undefined;
    return poll(session === undefined ? script : Number(session));
  }
  if (called.length > 1) return { tool, input };
  const command = COMMAND.exec(script)?.[1];
  return { tool: called[0] ?? tool, input: command ? { cmd: parseOrKeep(command), script } : { script } };
}

/**
 * Writing nothing is how Codex waits for a command that is still running. It then blocks for at least five seconds,
 * whatever `yield_time_ms` asks for.
 */
function poll(session: unknown): Call {
  return { tool: "write_stdin", input: { action: "poll", session_id: session } };
}
