import { readFile } from "node:fs/promises";
import { parseSettingsFile } from "@unloop/core/node";

/** The value in a settings file, read as the hosts read it, or nothing if the file is blank. */
export async function readSettings(path: string): Promise<unknown> {
  return parseSettingsFile(await readFile(path));
}
