import type { Period, ReportData, RunFailure, RunRow } from "../src/html/report-data.ts";
import type { Spending } from "../src/spending.ts";
import { partsInLoops, spentOn } from "./amounts.ts";
import type { View } from "./view.ts";

/** The `verdict` of any run with a loop, whatever its outcome. */
export const WITH_A_LOOP = "loop";
/** The `period` of steps with no time. */
export const NO_TIME = "none";

/** A run, with the figures of those of its steps that the filters leave. */
export interface Selected {
  run: RunRow;
  spent: Spending;
  inLoops: Spending;
  /** The failure that a filter or a search found it by, as this run met it. */
  failure: RunFailure | undefined;
}

/**
 * The runs that pass the filters. A model or a period also leaves out a run's other steps, and a tool its other steps
 * in loops, so that the rows add up to the figure that led to them.
 */
export function selectRuns({ runs, periods }: ReportData, filters: View): Selected[] {
  const { verdict, project, model, tool, period } = filters;
  return searchRuns(runs, filters.search ?? "").flatMap(({ run, failure: found }) => {
    const failure = filters.failure ? run.failures.find(({ kind }) => kind === filters.failure) : found;
    if ((project && run.project !== project) || (filters.failure && !failure)) return [];
    const parts = run.parts.filter(
      (part) => (!model || part.model === model) && (!period || periodOf(part.day, periods) === period),
    );
    const loopParts = partsInLoops(parts).filter(({ loopTool }) => !tool || loopTool === tool);
    if ((tool || verdict === WITH_A_LOOP ? loopParts : parts).length === 0) return [];
    if (verdict && verdict !== WITH_A_LOOP && verdict !== run.outcome) return [];
    return { run, spent: spentOn(parts), inLoops: spentOn(loopParts), failure };
  });
}

/** A period goes by its first day. */
export function periodOf(day: string | undefined, periods: Period[]): string {
  return (day && periods.findLast(({ from }) => from <= day)?.from) ?? NO_TIME;
}

/**
 * "Run 12" means that run and not 120, and a failure's whole line means each run that met it, with whatever numbers in
 * it. Any other search asks for all of its words.
 */
function searchRuns(runs: RunRow[], search: string): { run: RunRow; failure?: RunFailure | undefined }[] {
  const query = search.trim().toLowerCase();
  if (!query) return runs.map((run) => ({ run }));
  const named = runs.filter(({ id }) => `run ${id}`.toLowerCase() === query);
  if (named.length > 0) return named.map((run) => ({ run }));

  const words = query.split(/\s+/);
  const hasAllWords = (...texts: (string | undefined)[]): boolean => {
    const text = texts.join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const quoted = runs.flatMap(({ failures }) => failures.filter(({ line }) => line.toLowerCase() === query));
  const kinds = new Set(quoted.map(({ kind }) => kind));
  return runs.flatMap((run) => {
    const { title, preamble, id, file, format, project, started, finding, parts } = run;
    const facts = [title, preamble, id, file, format, project, started, finding?.subject, finding?.why];
    if (hasAllWords(...facts, ...parts.map(({ model }) => model))) return { run };
    const failure = run.failures.find(({ kind, line }) => (kinds.size > 0 ? kinds.has(kind) : hasAllWords(line)));
    return failure ? { run, failure } : [];
  });
}
