import { exec } from "node:child_process";
import { promisify } from "node:util";
import type { Session } from "./session.ts";

/** Long enough to send a mail. Pi's exit waits for it. */
const TIMEOUT_MS = 30_000;

/**
 * Runs the user's `notify` command in a shell. The report holds what models and tools wrote, so it goes to standard
 * input and never into the command. The command runs in the agent directory, where no project can plant a script.
 */
export async function runNotifyCommand({ settings, agentDir, ctx, display }: Session, report: string): Promise<void> {
  const command = settings.options.notify;
  if (!command) return;
  const env = { ...process.env, UNLOOP_PROJECT: ctx.cwd };
  const running = promisify(exec)(command, { cwd: agentDir, env, timeout: TIMEOUT_MS, windowsHide: true });
  // A command need not read its input.
  running.child.stdin?.on("error", () => {}).end(`${report}\n`);
  await running.catch(({ killed, code, stderr, message }) => {
    const cause = killed ? `was ended after ${TIMEOUT_MS / 1000} s` : `failed (${code}): ${stderr || message}`;
    display.problem(`the notify command ${cause}`);
  });
}
