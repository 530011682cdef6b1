import { readSettings } from "@unloop/core/adapter";
import { addRules } from "@unloop/core/not-a-loop";
import type { Engine } from "./mod-api.ts";

export type Settings = Awaited<ReturnType<typeof loadSettings>>;

export async function loadSettings($: Engine) {
  const home = (await $.env.get("USERPROFILE")) || (await $.env.get("HOME"));
  const userFolder = (await $.env.get("CLAUDE_CONFIG_DIR")) || `${home}/.claude`;
  const projectFile = `${await $.session.root()}/.claude/unloop.json`;
  const loaded = await readSettings<{ notify: string }>({
    userFile: `${userFolder}/unloop.json`,
    projectFile,
    // A mod can read only the variables that its source names.
    env: {
      UNLOOP_MODE: await $.env.get("UNLOOP_MODE"),
      UNLOOP_THRESHOLDS: await $.env.get("UNLOOP_THRESHOLDS"),
      UNLOOP_STOP_AT: await $.env.get("UNLOOP_STOP_AT"),
      UNLOOP_INCLUDE: await $.env.get("UNLOOP_INCLUDE"),
      UNLOOP_EXCLUDE: await $.env.get("UNLOOP_EXCLUDE"),
    },
    readFile: (path) => readBytes($, path),
    userOnly: { notify: "text" },
    lacks: { deliver: "Claude Code decides how a note reaches the model" },
  });
  return { ...loaded, userFolder, projectFile, outcomeFile: await $.env.get("UNLOOP_OUTCOME_FILE") };
}

/** Rejects, with the cause, if the file cannot take them. */
export async function saveRules($: Engine, file: string, patterns: string[]): Promise<void> {
  const bytes = addRules(await readBytes($, file), patterns);
  await $.fs.write(file, { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

async function readBytes($: Engine, path: string): Promise<Uint8Array | undefined> {
  if (!(await $.fs.exists(path))) return undefined;
  const { base64 } = await $.fs.read(path, { as: "bytes" });
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
