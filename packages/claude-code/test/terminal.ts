import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { CLAUDE, type Sandbox } from "./claude.ts";

export const HAS_TMUX = spawnSync("tmux", ["-V"]).status === 0;

/** Claude Code's own interface, in a tmux server that belongs to one test. */
export function openTerminal(box: Sandbox, ...args: string[]) {
  box.write(".claude.json", {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [box.env.ANTHROPIC_API_KEY] },
    projects: { [box.cwd]: { hasTrustDialogAccepted: true } },
  });
  const tmux = (...command: string[]) =>
    execFileSync("tmux", ["-u", "-S", join(box.home, "tmux"), "-f", "/dev/null", ...command], {
      env: { ...box.env, LANG: "C.UTF-8" },
      encoding: "utf8",
    });
  tmux("new-session", "-d", "-x", "160", "-y", "100", "-c", box.cwd, CLAUDE, ...args);

  const screen = () => tmux("capture-pane", "-p", "-J");
  const eventually = (read: () => unknown) => expect.poll(read, { interval: 200, timeout: 90_000 });
  return {
    screen,
    shows: (text: string) => eventually(screen).toContain(text),
    rings: () => eventually(() => tmux("display-message", "-p", "#{window_bell_flag}").trim()).toBe("1"),
    async submit(text: string) {
      tmux("send-keys", "-l", text);
      await eventually(() => screen().split("❯").at(-1)).toContain(text);
      tmux("send-keys", "Enter");
    },
    [Symbol.dispose]: () => void tmux("kill-server"),
  };
}
