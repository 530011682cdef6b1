import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { asEntry, asText } from "../formats/entry.ts";
import { readSettings } from "./read-settings.ts";

/** A coding agent on this machine. It is plain JSON, so that a worker can be given it. */
export interface Host {
  name: string;
  /** Where it saves its sessions. The first is where today's release does. */
  folders: string[];
  /** Its sessions, among the other files there. */
  files: string[];
  /** Holds the user's `unloop.json`. */
  userFolder: string;
  /** In a project, holds the project's `unloop.json`. */
  projectFolder: string;
}

const JSON_LINES = ["**/*.jsonl", "**/*.jsonl.{gz,zst}"];
/** The editors that can run Cline's extension, by the name of their folder. */
const EDITORS = ["Code", "Code - Insiders", "VSCodium", "Cursor", "Windsurf"];

/** Goes by each host's own variables and settings. */
export async function findHosts(): Promise<Host[]> {
  const pi = folderIn("PI_CODING_AGENT_DIR", "~/.pi/agent");
  const claude = folderIn("CLAUDE_CONFIG_DIR", "~/.claude");
  const codex = folderIn("CODEX_HOME", "~/.codex");
  const gemini = join(folderIn("GEMINI_CLI_HOME", "~"), ".gemini");
  const copilot = folderIn("COPILOT_HOME", "~/.copilot");
  return [
    { name: "Pi", folders: [await piSessionsFolder(pi)], files: JSON_LINES, userFolder: pi, projectFolder: ".pi" },
    {
      name: "Claude Code",
      folders: [join(claude, "projects")],
      files: JSON_LINES,
      userFolder: claude,
      projectFolder: ".claude",
    },
    {
      name: "Codex",
      folders: [join(codex, "sessions"), join(codex, "archived_sessions")],
      files: JSON_LINES,
      userFolder: codex,
      projectFolder: ".codex",
    },
    opencode(),
    {
      name: "Gemini CLI",
      folders: [join(gemini, "tmp")],
      files: ["*/chats/**/*.{json,jsonl}"],
      userFolder: gemini,
      projectFolder: ".gemini",
    },
    {
      name: "Copilot CLI",
      folders: [join(copilot, "session-state")],
      files: ["*/events.jsonl", "*.jsonl"],
      userFolder: copilot,
      projectFolder: ".copilot",
    },
    cline(),
  ];
}

/** The host that saved a file, if the file is still where that host keeps its sessions. */
export function hostOf(file: string, hosts: Host[]): Host | undefined {
  const path = resolve(file);
  return hosts.find(({ folders }) => folders.some((folder) => path.startsWith(resolve(folder) + sep)));
}

/** Folders that only some installations have are not worth a mention where they are missing. */
export function foldersToSearch({ folders }: Host): string[] {
  return folders.filter((folder, index) => index === 0 || existsSync(folder));
}

function opencode(): Host {
  const data = join(folderIn("XDG_DATA_HOME", "~/.local/share"), "opencode");
  const chosen = process.env.OPENCODE_DB?.trim();
  const database = resolve(data, chosen || "opencode*.db");
  return {
    name: "opencode",
    folders: [dirname(database)],
    files: [basename(database)],
    userFolder: join(folderIn("XDG_CONFIG_HOME", "~/.config"), "opencode"),
    projectFolder: ".opencode",
  };
}

function cline(): Host {
  const home = folderIn("CLINE_DIR", "~/.cline");
  const data = folderIn("CLINE_DATA_DIR", join(home, "data"));
  const editorsFolder =
    process.platform === "darwin"
      ? expandHome("~/Library/Application Support")
      : folderIn(process.platform === "win32" ? "APPDATA" : "XDG_CONFIG_HOME", "~/.config");
  const inEditors = EDITORS.map((editor) =>
    join(editorsFolder, editor, "User/globalStorage/saoudrizwan.claude-dev/tasks"),
  );
  return {
    name: "Cline",
    folders: [folderIn("CLINE_SESSION_DATA_DIR", join(data, "sessions")), join(data, "tasks"), ...inEditors],
    files: ["*/*.messages.json", "*/api_conversation_history.json"],
    userFolder: home,
    projectFolder: ".cline",
  };
}

/** Looks in the order that Pi looks. */
async function piSessionsFolder(agentFolder: string): Promise<string> {
  const chosen = (await sessionDirIn(".pi")) || (await sessionDirIn(agentFolder));
  return folderIn("PI_CODING_AGENT_SESSION_DIR", chosen || join(agentFolder, "sessions"));
}

async function sessionDirIn(folder: string): Promise<string | undefined> {
  // Pi, too, runs on its defaults when its settings are missing or damaged.
  const settings = await readSettings(join(folder, "settings.json")).catch(() => undefined);
  return asText(asEntry(settings).sessionDir);
}

function folderIn(variable: string, usual: string): string {
  return expandHome(process.env[variable]?.trim() || usual);
}

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}
