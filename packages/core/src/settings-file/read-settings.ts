import { isRecord } from "../options/readers.ts";
import type { ConfigOptions } from "../options/types.ts";
import { type FileOptions, type HostOptions, parseSettings } from "../run/check-options.ts";
import { parseSettingsFile } from "./parse-settings-file.ts";

/** Where a host keeps its settings, and what it adds to them. */
export interface SettingsSources<Own extends object = object> {
  userFile: string;
  projectFile: string;
  /** Gives nothing for a file that does not exist. */
  readFile(path: string): Promise<Uint8Array | undefined>;
  /** Set this to leave the project's file out. It finishes the sentence "… is ignored, because". */
  distrust?: string | undefined;
  env: Readonly<Record<string, string | undefined>>;
  /** The host's own variables, and the option that each sets. Those of unloop win over them. */
  variables?: Readonly<Record<string, keyof ConfigOptions>> | undefined;
  /** The host's own settings. They may name a command to run, so they are read from the user's file alone. */
  userOnly?: { [Name in keyof Own]: "boolean" | "text" } | undefined;
  /** The settings that the host cannot honour, each with the reason. */
  lacks?: HostOptions["lacks"];
}

export interface LoadedSettings<Own extends object = object> {
  options: FileOptions & Partial<Own>;
  /** The files' `prices`, merged but not checked. Only the scan reads them. */
  prices?: unknown;
  /** The files and variables that set something, weakest first. */
  sources: string[];
  /** One for each bad setting or file. */
  problems: string[];
}

const VARIABLES: Record<string, keyof ConfigOptions> = {
  UNLOOP_MODE: "mode",
  UNLOOP_THRESHOLDS: "thresholds",
  UNLOOP_STOP_AT: "stopAt",
  UNLOOP_INCLUDE: "include",
  UNLOOP_EXCLUDE: "exclude",
};

/** A project that sets `tools.refund.stopAt` keeps the user's `tools.refund.maxIdentical`. A list is one setting. */
function merge(weaker: unknown, stronger: unknown): unknown {
  if (!isRecord(weaker) || !isRecord(stronger)) return stronger;
  const settings = new Map(Object.entries(weaker));
  for (const [name, value] of Object.entries(stronger)) settings.set(name, merge(settings.get(name), value));
  return Object.fromEntries(settings);
}

/**
 * Reads the user's file, then the project's, then the variables; later ones win, setting by setting. Never rejects:
 * a bad setting is left to a weaker source, or to its default.
 */
export async function readSettings<Own extends object = object>(
  places: SettingsSources<Own>,
): Promise<LoadedSettings<Own>> {
  const { userFile, projectFile } = places;
  const userOnly: Record<string, "boolean" | "text"> = places.userOnly ?? {};
  const merged: Record<string, unknown> = {};
  const sources: string[] = [];
  const problems: string[] = [];
  let prices: unknown;

  function apply(input: unknown, source: string): void {
    if (isRecord(input) && input.prices !== undefined) prices = merge(prices, input.prices);
    const parsed = parseSettings(input, source, { own: userOnly, lacks: places.lacks });
    problems.push(...parsed.problems);
    for (const [name, value] of Object.entries(parsed.options)) {
      if (name in userOnly && source !== userFile) {
        problems.push(`${name} from ${source} is ignored, because only ${userFile} may set it`);
        continue;
      }
      merged[name] = merge(merged[name], value);
      if (!sources.includes(source)) sources.push(source);
    }
  }

  async function applyFile(path: string, distrust?: string): Promise<void> {
    try {
      const bytes = await places.readFile(path);
      if (!bytes) return;
      if (distrust) problems.push(`${path} is ignored, because ${distrust}`);
      else apply(parseSettingsFile(bytes), path);
    } catch (error) {
      problems.push(`${path} is ignored, because it is not readable JSON: ${(error as Error).message}`);
    }
  }

  await applyFile(userFile);
  // An agent that is started in the home folder may find the user's file in the project's place.
  if (projectFile !== userFile) await applyFile(projectFile, places.distrust);
  for (const [variable, option] of Object.entries({ ...places.variables, ...VARIABLES })) {
    apply({ [option]: places.env[variable] }, variable);
  }
  return { options: merged as LoadedSettings<Own>["options"], prices, sources, problems };
}
