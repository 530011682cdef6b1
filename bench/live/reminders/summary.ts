import { markdownTable, share } from "../table.ts";
import type { Run } from "./agent.ts";
import type { Kind } from "./tasks/index.ts";

/** One task under one arm. */
export interface Trial extends Run {
  task: string;
  kind: Kind;
  arm: string;
}

const HEAD = [
  "",
  "Reminded",
  "Next reply has a call",
  "Stuck: solved",
  "Wanted: finished",
  "Finished: answered",
  "Cut off",
];

export function summarize(trials: Trial[]): string {
  const rows = [...Map.groupBy(trials, ({ arm }) => arm)].map(([arm, runs]) => {
    const solved = (kind: Kind): string =>
      share(
        runs.filter((run) => run.kind === kind),
        (run) => run.isSolved,
      );
    // Where the work is finished, a reply in words is the right one.
    const unfinished = runs.filter(({ kind }) => kind !== "finished");
    return [
      arm,
      share(runs, (run) => run.wasReminded),
      share(unfinished, ({ replies: [first] }) => Boolean(first?.calls.length)),
      solved("stuck"),
      solved("wanted"),
      solved("finished"),
      share(runs, ({ replies }) => replies.some((reply) => reply.isCutOff)),
    ];
  });
  return markdownTable(HEAD, rows);
}
