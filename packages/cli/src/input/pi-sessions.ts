import { homedir } from "node:os";
import { join } from "node:path";
import { asEntry, asText } from "../formats/entry.ts";
import { readSettings } from "./read-settings.ts";

/** Where Pi saves sessions, found in the order that Pi looks. */
export async function piSessionsFolder(): Promise<string> {
  const agentFolder = expandHome(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent");
  const chosen =
    process.env.PI_CODING_AGENT_SESSION_DIR || (await sessionDirIn(".pi")) || (await sessionDirIn(agentFolder));
  return chosen ? expandHome(chosen) : join(agentFolder, "sessions");
}

async function sessionDirIn(folder: string): Promise<string | undefined> {
  // Pi, too, runs on its defaults when its settings are missing or damaged.
  const settings = await readSettings(join(folder, "settings.json")).catch(() => undefined);
  return asText(asEntry(settings).sessionDir);
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}
