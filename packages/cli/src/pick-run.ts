import { plainName } from "./output/plain-name.ts";
import type { ScannedRun } from "./scan/scanned-run.ts";

const EXAMPLES = 3;

/** Compares the id as it is printed, since that is what a person copies. */
export function idStartsWith(id: string, wanted: string): boolean {
  return plainName(id).trim().startsWith(wanted);
}

/** The one run whose id is `wanted` or else starts with it. Throws if there is not just one. */
export async function pickRun(runs: AsyncIterable<ScannedRun>, wanted: string, redact: boolean): Promise<ScannedRun> {
  const exact: ScannedRun[] = [];
  const starting: ScannedRun[] = [];
  for await (const run of runs) {
    if (!idStartsWith(run.id, wanted)) continue;
    const matches = plainName(run.id).trim() === wanted ? exact : starting;
    const isCopyOfAMatch = run.steps.length === 0 && matches.some(({ id }) => id === run.id);
    if (!isCopyOfAMatch && matches.length < EXAMPLES) matches.push(run);
  }
  const matches = exact.length > 0 ? exact : starting;
  if (!matches[0]) throw new Error(`no run has an id that starts with "${wanted}"; give the same paths as in the scan`);
  if (matches.length === 1) return matches[0];
  const examples = matches.map(({ id, file }) => `${id} in ${file}`).join(", ");
  throw new Error(
    `"${wanted}" matches several runs${redact ? "" : `, such as ${examples}`}; give more of the id, or one file`,
  );
}
