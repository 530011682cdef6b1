import { execFile } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const CLAUDE = realpathSync(
  join(import.meta.dirname, "../node_modules/@anthropic-ai/claude-code/bin/claude.exe"),
);

/** A scratch home and project for the real Claude Code, whose only way out is the model server at `url`. */
export function sandbox(url: string) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "unloop-claude-")));
  const cwd = join(home, "project");
  mkdirSync(cwd);
  const { origin } = new URL(url);
  const env: Record<string, string> = {
    HOME: home,
    TMPDIR: home,
    PATH: "/usr/bin:/bin",
    ANTHROPIC_BASE_URL: origin,
    ANTHROPIC_API_KEY: "dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    CLAUDE_CODE_MAX_RETRIES: "0",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_TELEMETRY: "1",
    // Whatever those switches miss goes to the model server too, which is no proxy.
    HTTPS_PROXY: origin,
    NO_PROXY: "127.0.0.1,localhost",
    UNLOOP_OUTCOME_FILE: join(home, "outcome.json"),
  };
  const remove = () => rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  let pid: number | undefined;
  return {
    /** That of the latest `run`. */
    get pid() {
      return pid;
    },
    home,
    cwd,
    env,
    remove,
    [Symbol.dispose]: remove,

    /** `path` starts from the home folder. */
    write(path: string, content: string | Buffer | object): void {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      const isRaw = typeof content === "string" || Buffer.isBuffer(content);
      writeFileSync(join(home, path), isRaw ? content : JSON.stringify(content));
    },

    read: (path: string) => readFileSync(join(home, path), "utf8"),

    /** What the plugin has told a script of the latest turn. */
    loopGuard: () => JSON.parse(readFileSync(String(env.UNLOOP_OUTCOME_FILE), "utf8")),

    /** The main conversations', not the subagents'. */
    transcripts: () => globSync(join(home, ".claude/projects/*/*.jsonl")),

    run(...args: string[]): Promise<{ code: unknown; stdout: string; stderr: string }> {
      return new Promise((resolve) => {
        const settings = { cwd, env, timeout: 100_000, maxBuffer: 2 ** 28 };
        const child = execFile(CLAUDE, args, settings, (error, stdout, stderr) =>
          resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
        );
        pid = child.pid;
        child.stdin?.end();
      });
    },
  };
}

export type Sandbox = ReturnType<typeof sandbox>;
