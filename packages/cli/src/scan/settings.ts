import { dirname, join } from "node:path";
import type { ConfigOptions } from "@unloop/core";
import type { FileOptions } from "@unloop/core/adapter";
import { loadSettings } from "@unloop/core/node";
import { asEntry } from "../formats/entry.ts";
import type { Host } from "../input/hosts.ts";
import { readSettings } from "../input/read-settings.ts";
import { type OwnPrices, parsePrices } from "./own-prices.ts";

/** What a run is replayed with. */
export interface Settings {
  options: ConfigOptions;
  prices: OwnPrices;
}

export interface HostSettings extends Settings {
  /** The files and variables that set something. */
  sources: string[];
  problems: string[];
}

/** A file may also name models to ask and a command to run. A replay does neither. */
export function replayable({ escalate, judge, notify, ...options }: FileOptions & { notify?: string }): ConfigOptions {
  return options;
}

/** What the guard would run with today in this host and project: the user's `unloop.json`, the project's, the variables. */
export async function loadHostSettings(host: Host, project: string | undefined): Promise<HostSettings> {
  const isTrusted = project !== undefined && !(host.name === "Pi" && (await piDistrusts(project, host.userFolder)));
  const { options, prices, sources, problems } = await loadSettings<{ notify: string }>({
    userFolder: host.userFolder,
    projectFolder: isTrusted ? join(project, host.projectFolder) : host.userFolder,
    env: process.env,
    userOnly: { notify: "text" },
  });
  const parsed = parsePrices(prices, `${host.name}'s unloop.json`);
  return { options: replayable(options), prices: parsed.prices, sources, problems: [...problems, ...parsed.problems] };
}

/** Pi saves a person's decision for a folder, and it holds for the folders below. */
async function piDistrusts(project: string, agentFolder: string): Promise<boolean> {
  const decisions = asEntry(await readSettings(join(agentFolder, "trust.json")).catch(() => undefined));
  let folder = project;
  while (typeof decisions[folder] !== "boolean" && dirname(folder) !== folder) folder = dirname(folder);
  return decisions[folder] === false;
}
