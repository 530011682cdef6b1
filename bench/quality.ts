// How many successful runs the guard would have disturbed, and how many failed ones it would have caught.
import { withFolder } from "./command.ts";
import { readRuns } from "./runs.ts";
import { score } from "./score.ts";

const STRICT = { thresholds: [3], stopAt: 5 };

withFolder("bench:quality", (folder) => {
  const runs = readRuns(folder);
  if (!runs.some(({ outcome }) => outcome === "success" || outcome === "failure")) {
    throw new Error(`no run in ${folder} has an outcome of "success" or "failure"`);
  }
  // A model that wanders long enough wins some games by chance, so they are scored apart.
  const kinds = Map.groupBy(runs, (run) => (run.domain === "embodied" ? "Games" : "Tool-using runs"));
  for (const [kind, part] of kinds) {
    console.log(kind);
    console.table({ default: score(part, {}), strict: score(part, STRICT) });
  }
  console.log("Default settings, by source");
  const sources = [...Map.groupBy(runs, (run) => run.source ?? "(none)")];
  console.table(Object.fromEntries(sources.map(([source, part]) => [source, score(part, {})])));
});
