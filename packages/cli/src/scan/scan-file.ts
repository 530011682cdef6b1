import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import type { InputFile } from "../input/find-files.ts";
import { describeFailure } from "../input/input-error.ts";
import { readJsonValues } from "../input/json-values.ts";
import { kindOfFile } from "../input/kind-of-file.ts";
import { readDatabase } from "../input/read-database.ts";
import { type Damage, isLoss, NotATranscript, readRuns, type SavedRun } from "../input/read-runs.ts";
import { readText } from "../input/read-text.ts";
import { withoutEarlierRequests } from "../input/request-log.ts";
import { count } from "../output/figures.ts";
import { idStartsWith } from "../pick-run.ts";
import { condense } from "./condense.ts";
import { isInProject } from "./project.ts";
import { replay } from "./replay.ts";
import type { ScannedRun } from "./scanned-run.ts";
import { type HostSettings, loadHostSettings, type Settings } from "./settings.ts";

const JSON_LINES_NAME = /\.(jsonl|ndjson)(\.gz|\.zst)?$/i;

export interface ScanRequest {
  /** They win over the settings of a file's host. */
  settings: Settings;
  /** Only runs in this project are wanted. */
  project: string | undefined;
  /** Runs whose id starts with this keep the text of their steps. */
  textFor: string | undefined;
  /** Steps keep their failures, which only the overview and the HTML report show. */
  withFailures: boolean;
}

export type ScanResult =
  | { type: "run"; run: ScannedRun }
  | { type: "warning"; message: string; isLoss: boolean }
  | { type: "unreadable"; message: string }
  /** The settings of the runs that follow. */
  | ({ type: "host's settings" } & HostSettings)
  /** A file that holds no transcript. */
  | { type: "skipped" }
  | { type: "other project" };

/** Scans one file, or `pipe`. It knows nothing of other files, so that files can be scanned side by side. */
export async function* scanFile(file: InputFile, request: ScanRequest, pipe?: Readable): AsyncGenerator<ScanResult> {
  const { path, label, named, host } = file;
  const damage: Damage = { lines: 0 };
  const settingsByProject = new Map<string | undefined, HostSettings>();
  let position = 0;
  let hasReplies = false;
  try {
    const isDatabase = !pipe && (await kindOfFile(path)) === "database";
    const values = isDatabase ? readDatabase(path) : readJsonValues(readText(pipe ?? createReadStream(path)));
    for await (const saved of withoutEarlierRequests(readRuns(values, named || JSON_LINES_NAME.test(path), damage))) {
      position++;
      if (!saved.events.some(({ type }) => type === "step" || type === "delta")) continue;
      hasReplies = true;
      if (request.project !== undefined && !isInProject(saved.project, request.project)) {
        yield { type: "other project" };
        continue;
      }
      if (host && !settingsByProject.has(saved.project)) {
        const loaded = await loadHostSettings(host, saved.project);
        settingsByProject.set(saved.project, loaded);
        yield { type: "host's settings", ...loaded };
      }
      const id = saved.id || (position === 1 ? path : `${path}#${position}`);
      yield { type: "run", run: scanRun(saved, id, file, request, settingsByProject.get(saved.project)) };
    }
    if (damage.first) yield { type: "warning", message: describeDamage(label, damage), isLoss: isLoss(damage) };
    if (hasReplies) return;
    yield named ? { type: "unreadable", message: `${label}: holds no reply from a model` } : { type: "skipped" };
  } catch (error) {
    if (error instanceof NotATranscript && !named) yield { type: "skipped" };
    else yield { type: "unreadable", message: describeFailure(label, error) };
  }
}

function scanRun(saved: SavedRun, id: string, file: InputFile, request: ScanRequest, ofHost?: Settings): ScannedRun {
  const { settings: given, textFor, withFailures } = request;
  const settings = {
    options: { ...ofHost?.options, ...given.options },
    prices: { ...ofHost?.prices, ...given.prices },
  };
  const source = { id, file: file.path, savedAt: file.savedAt };
  const withText = textFor !== undefined && idStartsWith(id, textFor);
  return condense(saved, replay(saved.events, settings), source, { withText, withFailures });
}

function describeDamage(label: string, damage: Damage): string {
  const first = describeFailure(label, damage.first);
  if (!isLoss(damage)) return first;
  return `${first}; ${damage.lines === 1 ? "that line is" : `that line and ${count(damage.lines - 1, "other")} are`} left out`;
}
