import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import type { ConfigOptions } from "@unloop/core";
import { type InputFile, STANDARD_INPUT } from "./input/find-files.ts";
import { describeFailure, type InputError } from "./input/input-error.ts";
import { readJsonValues } from "./input/json-values.ts";
import { NotATranscript, readRuns, type SavedRun } from "./input/read-runs.ts";
import { readText } from "./input/read-text.ts";
import { type ReplayedFinding, type ReplayedStep, replay, stopOn } from "./replay.ts";

const JSON_LINES_NAME = /\.(jsonl|ndjson)(\.gz)?$/i;

export interface ScannedRun {
  id: string;
  file: string;
  format: string;
  /** The run's own steps. */
  steps: ReplayedStep[];
  /** Steps before those, which were counted with another run. */
  copiedSteps: number;
}

export type ScanResult =
  { type: "run"; run: ScannedRun } | { type: "warning" | "unreadable"; message: string } | { type: "skipped" };

/** Returns a function that scans one file. It remembers steps from file to file, to count a fork's history once. */
export function createScanner(
  options: ConfigOptions,
  stdin: Readable,
): (file: InputFile) => AsyncGenerator<ScanResult> {
  /** By step identity: whether the run that it was counted with is a fork. */
  const counted = new Map<string, boolean>();

  function isCopy({ saved: { identity } }: ReplayedStep, isFork: boolean): boolean {
    if (identity === undefined) return false;
    if (counted.has(identity)) return isFork || counted.get(identity) === true;
    counted.set(identity, isFork);
    return false;
  }

  function scanRun(saved: SavedRun, file: string, position: number): ScannedRun {
    const all = replay(saved.events, options);
    const steps = all.filter((step) => !isCopy(step, saved.isFork === true));
    const id = saved.id || (position === 1 ? file : `${file}#${position}`);
    return { id, file, format: saved.format, steps, copiedSteps: all.length - steps.length };
  }

  return async function* scanFile({ path, named }) {
    const warnings: InputError[] = [];
    let position = 0;
    let hasSteps = false;
    try {
      const values = readJsonValues(readText(path === STANDARD_INPUT ? stdin : createReadStream(path)));
      for await (const saved of readRuns(values, JSON_LINES_NAME.test(path), (warning) => warnings.push(warning))) {
        const run = scanRun(saved, path, ++position);
        if (run.steps.length + run.copiedSteps === 0) continue;
        hasSteps = true;
        yield { type: "run", run };
      }
      for (const warning of warnings) yield { type: "warning", message: describeFailure(path, warning) };
      if (hasSteps) return;
      yield named ? { type: "unreadable", message: `${path}: holds no reply from a model` } : { type: "skipped" };
    } catch (error) {
      if (error instanceof NotATranscript && !named) yield { type: "skipped" };
      else yield { type: "unreadable", message: describeFailure(path, error) };
    }
  };
}

export function findingsOf(run: ScannedRun): ReplayedFinding[] {
  return run.steps.flatMap(({ findings }) => findings);
}

export function isStopped(run: ScannedRun): boolean {
  return run.steps.some(stopOn);
}
