import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { Launch, User } from "./pi.ts";

export const HAS_TMUX = spawnSync("tmux", ["-V"]).status === 0;

/** Pi's own interface on a screen of 100 by 30, in a tmux server that belongs to one test. */
export class Terminal {
  readonly #socket: string;
  readonly #env: Record<string, string>;

  constructor(user: User, launch: Launch = {}) {
    this.#socket = join(user.home, "tmux");
    this.#env = user.environment({ LANG: "C.UTF-8", ...launch.env });
    const pi = [process.execPath, user.version.cli, ...user.arguments(launch)];
    this.#tmux("new-session", "-d", "-x", "100", "-y", "30", "-c", user.project, ...pi);
    onTestFinished(() => void this.#tmux("kill-server"));
  }

  #tmux(...args: string[]) {
    return execFileSync("tmux", ["-u", "-S", this.#socket, "-f", "/dev/null", ...args], {
      env: this.#env,
      encoding: "utf8",
    });
  }

  screen() {
    return this.#tmux("capture-pane", "-p", "-J");
  }

  hasRung() {
    return this.#tmux("display-message", "-p", "#{window_bell_flag}").trim() === "1";
  }

  type(text: string) {
    this.#tmux("send-keys", "-l", text);
  }

  press(...keys: string[]) {
    this.#tmux("send-keys", ...keys);
  }

  shows(text: string) {
    return expect.poll(() => this.screen(), { interval: 100 }).toContain(text);
  }

  /** Enter is pressed until Pi, which may still be starting, has taken the text. */
  async submit(text: string, taken: () => boolean) {
    this.type(text);
    await this.shows(text);
    await expect.poll(() => taken() || void this.press("Enter"), { interval: 500 }).toBe(true);
  }

  /** Waits as a person who reads the dialog would, and picks the choice with the arrow keys. */
  async choose(label: string) {
    await this.shows(label);
    await setTimeout(1200);
    const lines = this.screen().split("\n");
    const distance =
      lines.findLastIndex((line) => line.replace("→", "").trim().startsWith(label)) -
      lines.findLastIndex((line) => /^\s*→/.test(line));
    this.press(...Array(Math.abs(distance)).fill(distance > 0 ? "Down" : "Up"), "Enter");
  }
}
