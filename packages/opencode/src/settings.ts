import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { type LoadedSettings, loadSettings } from "@unloop/core/node";
import { up as findUp } from "empathic/find";
import type { Host, ModelRef } from "./host.ts";

const PROJECT_FILE = join(".opencode", "unloop.json");

export async function settingsOf(host: Host): Promise<LoadedSettings> {
  const { env } = process;
  // The nearest one, as with opencode's own settings.
  const projectFile = findUp(PROJECT_FILE, { cwd: host.location.directory });
  const settings = await loadSettings({
    userFolder: env.OPENCODE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(homedir(), ".config"), "opencode"),
    projectFolder: dirname(projectFile ?? join(host.location.directory, PROJECT_FILE)),
    env,
    lacks: { escalate: "opencode cannot give a single request to another model" },
  });
  if (Object.keys(host.options).length > 0) {
    settings.problems.push(`the plugin's options in opencode.json are ignored; move them to ${PROJECT_FILE}`);
  }
  return settings;
}

/** A name is `provider/model#variant`, as in `opencode run --model`. Without a provider, it is that of `own`. */
export function modelNamed(name: string | undefined, own: ModelRef): ModelRef {
  if (name === undefined) return own;
  const [, providerID = own.providerID, id = name, variant] = /^(?:([^/]+)\/)?([^#]+)(?:#(.+))?$/.exec(name) ?? [];
  return { providerID, id, ...(variant && { variant }) };
}
