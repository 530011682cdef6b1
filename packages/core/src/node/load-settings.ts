import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type LoadedSettings, readSettings, type SettingsSources } from "../settings-file/read-settings.ts";

export type { LoadedSettings };

/** Where a host keeps its settings, and what it adds to them. */
export interface SettingsPlaces<Own extends object = object>
  extends Omit<SettingsSources<Own>, "userFile" | "projectFile" | "readFile"> {
  /** Holds the user's `unloop.json`. */
  userFolder: string;
  /** Holds the project's `unloop.json`. */
  projectFolder: string;
}

const FILE_NAME = "unloop.json";

/** `readSettings` on the file system. Never rejects. */
export function loadSettings<Own extends object = object>(places: SettingsPlaces<Own>): Promise<LoadedSettings<Own>> {
  return readSettings({
    ...places,
    userFile: resolve(places.userFolder, FILE_NAME),
    projectFile: resolve(places.projectFolder, FILE_NAME),
    readFile: (path) =>
      readFile(path).catch((error: NodeJS.ErrnoException) => {
        if (error.code === "ENOENT" || error.code === "ENOTDIR") return undefined;
        throw error;
      }),
  });
}
