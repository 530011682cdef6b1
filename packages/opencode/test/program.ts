// The real opencode, with a scratch home and no provider but the scripted one.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { MODELS } from "@unloop/test-kit";

const platform = `${process.platform.replace("win32", "windows")}-${process.arch}`;
const launcher = createRequire(import.meta.url).resolve("@opencode/cli/package.json");
const native = createRequire(launcher).resolve(`@opencode/cli-${platform}/package.json`);
export const OPENCODE = join(dirname(native), "bin/opencode");

export const MODEL = { providerID: "scripted", id: MODELS.anthropic.own };
export const PASSWORD = "scripted";

export function writeJson(file, value) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(value));
}

/** With the kit's usual 1,000 tokens in and 50 out, a step costs $1. */
export function createHome(url) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "unloop-opencode-")));
  const model = { cost: { input: 1000, output: 0 }, limit: { context: 200_000, output: 8000 } };
  writeJson(join(home, ".config/opencode/opencode.json"), {
    update: "disable",
    share: "disabled",
    snapshots: false,
    model: `${MODEL.providerID}/${MODEL.id}`,
    // Some of these look for model servers on this computer.
    plugins: ["-opencode.provider.*", "-opencode.websearch.*", "-opencode.browser"],
    providers: {
      scripted: {
        package: "@opencode/ai/providers/anthropic",
        settings: { baseURL: url, apiKey: "none" },
        models: { [MODEL.id]: model, [MODELS.anthropic.stronger]: model },
      },
    },
  });
  return home;
}

export function variablesFor(home) {
  const switches = ["AUTOUPDATE", "MODELS_FETCH", "FREE_MODELS", "FILEWATCHER", "FFF", "CLAUDE_CODE"];
  const off = Object.fromEntries(switches.map((name) => [`OPENCODE_DISABLE_${name}`, "1"]));
  // The processes are short-lived, so optimising their code costs more than it saves.
  const engine = { BUN_JSC_useFTLJIT: "0", BUN_JSC_numberOfGCMarkers: "1" };
  return {
    ...off,
    ...engine,
    HOME: home,
    TMPDIR: home,
    PATH: "/usr/bin:/bin",
    OPENCODE_PASSWORD: PASSWORD,
    NO_COLOR: "1",
  };
}

/** Never rejects. */
export function run(command, args, home, cwd) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...variablesFor(home), PWD: cwd } };
    const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
    execFile(command, args, options, done).stdin.end();
  });
}
