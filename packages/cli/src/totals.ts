import { kindOf } from "./scan/failures.ts";
import { projectName } from "./scan/project.ts";
import {
  type Failure,
  findingsOf,
  isStopped,
  isStoppedOnSuspicion,
  type Reminders,
  remindersOf,
  type ScannedRun,
  startOf,
  stepsIn,
} from "./scan/scanned-run.ts";
import { addSpending, isPriced, measureOf, NOTHING_SPENT, type Spending, spendingOf } from "./spending.ts";

export interface RecurringFailure extends Failure {
  runs: number;
  times: number;
  /** The name of the one project that it happens in, if there is just one. */
  project: string | undefined;
}

export interface Share {
  name: string;
  spent: Spending;
}

/** What a scan adds up to. It keeps nothing of a run, so that memory does not grow with the transcripts. */
export class Totals {
  runs = 0;
  runsWithFindings = 0;
  runsWithLoops = 0;
  stoppedRuns = 0;
  /** Those whose every stop is only suspected. */
  runsStoppedOnSuspicion = 0;
  /** Those in which a loop could be missed, because their calls or results could not be read. */
  unreadRuns = 0;
  /** Files that could not be read, or had damaged lines. */
  unreadFiles = 0;
  loops = 0;
  spent = NOTHING_SPENT;
  inLoops = NOTHING_SPENT;
  afterStops = NOTHING_SPENT;
  /** On steps that brought nothing new, inside a loop or not. */
  repeated = NOTHING_SPENT;
  firstTime = Infinity;
  lastTime = -Infinity;
  readonly reminders: Reminders = { recorded: 0, recovered: 0 };
  readonly runsByFormat = new Map<string, number>();
  /** The formats of runs that looped with no guard on. */
  readonly unguardedFormats = new Set<string>();
  readonly unpricedModels = new Set<string>();
  readonly #loopsByTool = new Map<string, Spending>();
  readonly #loopsByModel = new Map<string, Spending>();
  readonly #failures = new Map<string, RecurringFailure>();

  add(run: ScannedRun): void {
    // A copy of other runs is no run of its own.
    if (run.steps.length === 0) return;
    const { steps, loops, format } = run;
    const { recorded, recovered } = remindersOf(run);
    const loopSteps = stepsIn(run, ...loops);
    this.runs++;
    this.runsByFormat.set(format, (this.runsByFormat.get(format) ?? 0) + 1);
    if (findingsOf(run).length > 0) this.runsWithFindings++;
    if (loops.length > 0) this.runsWithLoops++;
    if (loops.length > 0 && recorded === 0) this.unguardedFormats.add(format);
    if (isStopped(run)) this.stoppedRuns++;
    if (isStoppedOnSuspicion(run)) this.runsStoppedOnSuspicion++;
    if (run.unread) this.unreadRuns++;
    this.loops += loops.length;
    this.reminders.recorded += recorded;
    this.reminders.recovered += recovered;
    this.spent = addSpending(this.spent, spendingOf(steps));
    this.inLoops = addSpending(this.inLoops, spendingOf(loopSteps));
    this.afterStops = addSpending(this.afterStops, spendingOf(steps.filter(({ preventedBy }) => preventedBy)));
    this.repeated = addSpending(this.repeated, spendingOf(steps.filter(({ novelty }) => novelty === "stale")));
    this.firstTime = Math.min(this.firstTime, startOf(run) ?? Infinity);
    this.lastTime = Math.max(this.lastTime, steps.at(-1)?.time ?? startOf(run) ?? -Infinity);
    for (const step of steps) if (step.model && step.tokens && !isPriced(step)) this.unpricedModels.add(step.model);
    for (const step of loopSteps) {
      addTo(this.#loopsByTool, this.#spellingOf(step.tool ?? "(no call)"), spendingOf([step]));
      addTo(this.#loopsByModel, step.model ?? "(not recorded)", spendingOf([step]));
    }
    this.#addFailures(run);
  }

  /** One host's `bash` is another's `Bash`. */
  #spellingOf(tool: string): string {
    return [...this.#loopsByTool.keys()].find((known) => known.toLowerCase() === tool.toLowerCase()) ?? tool;
  }

  #addFailures({ steps, project: folder }: ScannedRun): void {
    const project = folder && projectName(folder);
    const seenInRun = new Set<string>();
    for (const failure of steps.flatMap(({ failures = [] }) => failures)) {
      const kind = kindOf(failure);
      const recurring = this.#failures.get(kind) ?? { ...failure, runs: 0, times: 0, project };
      this.#failures.set(kind, recurring);
      recurring.times++;
      if (!seenInRun.has(kind)) recurring.runs++;
      if (recurring.project !== project) recurring.project = undefined;
      seenInRun.add(kind);
    }
  }

  /** Failures that more than one run met, the most widespread first. */
  recurringFailures(limit: number): RecurringFailure[] {
    const recurring = [...this.#failures.values()].filter(({ runs }) => runs > 1);
    return recurring.sort((a, b) => b.runs - a.runs || b.times - a.times).slice(0, limit);
  }

  wasteByTool(limit: number): Share[] {
    return this.#largest(this.#loopsByTool, limit);
  }

  /** Empty when no transcript names its model. */
  wasteByModel(limit: number): Share[] {
    const isUnknown = this.#loopsByModel.size === 1 && this.#loopsByModel.has("(not recorded)");
    return isUnknown ? [] : this.#largest(this.#loopsByModel, limit);
  }

  #largest(spentByName: Map<string, Spending>, limit: number): Share[] {
    const shares = [...spentByName].map(([name, spent]) => ({ name, spent }));
    const measure = measureOf(this.inLoops);
    return shares.sort((a, b) => (b.spent[measure] ?? 0) - (a.spent[measure] ?? 0)).slice(0, limit);
  }
}

function addTo(spentByName: Map<string, Spending>, name: string, more: Spending): void {
  spentByName.set(name, addSpending(spentByName.get(name) ?? NOTHING_SPENT, more));
}
