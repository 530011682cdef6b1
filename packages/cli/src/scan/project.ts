import { isAbsolute, resolve } from "node:path";
import { expandHome } from "../input/hosts.ts";

/**
 * Whether a run's folder is the one that `--project` asks for. A path such as `.` or `~/shop` takes in the folders
 * below it. Any other text may be anywhere in the folder's path. Letter case and the kind of slash do not matter.
 */
export function isInProject(folder: string | undefined, wanted: string): boolean {
  if (folder === undefined) return false;
  const isPath = isAbsolute(wanted) || /^(?:\.\.?|~)(?:$|[/\\])/.test(wanted);
  if (!isPath) return comparable(folder).includes(comparable(wanted));
  return `${comparable(folder)}/`.startsWith(`${comparable(resolve(expandHome(wanted)))}/`);
}

function comparable(path: string): string {
  return path.toLowerCase().replaceAll("\\", "/").replace(/\/$/, "");
}

/** The last part of a folder's path, whichever system wrote it. */
export function projectName(folder: string): string {
  return folder.split(/[/\\]/).findLast(Boolean) ?? folder;
}
