// For the benchmarks' tests.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "unloop-live-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function runBenchmark(
  name: "reminders" | "judge",
  env: NodeJS.ProcessEnv,
  ...flags: string[]
): Promise<{ stdout: string; stderr: string; code?: number }> {
  const command = [join(import.meta.dirname, name, "main.ts"), ...flags];
  return promisify(execFile)(process.execPath, command, { env }).catch((failure) => failure);
}
