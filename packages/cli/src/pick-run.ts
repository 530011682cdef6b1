import { plainText } from "@unloop/core/adapter";
import type { ScannedRun } from "./scan.ts";

const EXAMPLES = 3;

/** The one run whose id, as it is printed, is `wanted` or else starts with it. Throws if there is not just one. */
export async function pickRun(runs: AsyncIterable<ScannedRun>, wanted: string): Promise<ScannedRun> {
  const exact: ScannedRun[] = [];
  const starting: ScannedRun[] = [];
  for await (const run of runs) {
    const id = plainText(run.id);
    const matches = id === wanted ? exact : starting;
    if (id.startsWith(wanted) && matches.length < EXAMPLES) matches.push(run);
  }
  const matches = exact.length > 0 ? exact : starting;
  if (!matches[0]) throw new Error(`no run has an id that starts with "${wanted}"; give the same paths as in the scan`);
  if (matches.length === 1) return matches[0];
  const examples = matches.map(({ id, file }) => `${id} in ${file}`).join(", ");
  throw new Error(`"${wanted}" matches several runs, such as ${examples}; give more of the id, or one file`);
}
