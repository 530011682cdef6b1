import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type ConfigOptions, parseOptions } from "@unloop/core";

export interface SettingsPlaces {
  agentDir: string;
  cwd: string;
  isProjectTrusted: boolean;
  env: NodeJS.ProcessEnv;
}

export interface Settings {
  options: ConfigOptions;
  /** The files and variables that set something, weakest first. */
  sources: string[];
  /** One for each bad setting or file. */
  problems: string[];
}

const FILE_NAME = "unloop.json";

/** Weakest first. The first three are those of pi-repeat-tool-guard. */
const VARIABLES: Record<string, keyof ConfigOptions> = {
  PI_REPEAT_TOOL_GUARD_THRESHOLDS: "thresholds",
  PI_REPEAT_TOOL_GUARD_INCLUDE: "include",
  PI_REPEAT_TOOL_GUARD_EXCLUDE: "exclude",
  UNLOOP_MODE: "mode",
  UNLOOP_THRESHOLDS: "thresholds",
  UNLOOP_STOP_AT: "stopAt",
  UNLOOP_INCLUDE: "include",
  UNLOOP_EXCLUDE: "exclude",
};

/** Never rejects: a bad setting is left to a weaker source, or to its default. */
export async function loadSettings({ agentDir, cwd, isProjectTrusted, env }: SettingsPlaces): Promise<Settings> {
  const settings: Settings = { options: {}, sources: [], problems: [] };

  function apply(input: unknown, source: string): void {
    const { options, problems } = parseOptions(input, source);
    settings.options = merge(settings.options, options);
    settings.problems.push(...problems);
    if (Object.keys(options).length > 0) settings.sources.push(source);
  }

  async function applyFile(path: string, isTrusted: boolean): Promise<void> {
    try {
      // The decoder drops a byte-order mark, and trim the blanks of a file that was only created.
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)).trim();
      if (!isTrusted) settings.problems.push(`${path} is ignored, because Pi does not trust this project`);
      else if (text) apply(JSON.parse(text), path);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT") settings.problems.push(`${path} is ignored, because it is not readable JSON: ${message}`);
    }
  }

  await applyFile(join(agentDir, FILE_NAME), true);
  await applyFile(join(cwd, ".pi", FILE_NAME), isProjectTrusted);
  for (const [variable, option] of Object.entries(VARIABLES)) apply({ [option]: env[variable] }, variable);
  return settings;
}

/** A project that sets one signal or tool keeps the user's others. */
function merge(weaker: ConfigOptions, stronger: ConfigOptions): ConfigOptions {
  const merged = { ...weaker, ...stronger };
  if (stronger.signals) merged.signals = { ...weaker.signals, ...stronger.signals };
  if (stronger.tools) merged.tools = { ...weaker.tools, ...stronger.tools };
  return merged;
}
