import type { Bill } from "../formats/format.ts";
import type { ScannedRun, ScannedStep } from "./scanned-run.ts";

/**
 * Some hosts record only what a session has cost so far. This shares each bill out among the steps since the bill before
 * it, the subagents' too, so that the steps add up to what the host recorded.
 */
export class Bills {
  /** By the identity of the step that each follows. A fork's total starts from its original's, but it copies no bill. */
  readonly #seen = new Map<string, Bill>();

  /** `runs` are one session's. Their steps' costs are changed in place. */
  share(runs: ScannedRun[]): void {
    const subagents = runs.filter(({ id, session, bills }) => id !== session && !bills?.length);
    for (const { steps, format, bills = [] } of runs) {
      if (bills.length === 0) continue;
      // A subagent can start from a copy of its parent's steps, and a session can be there as a stream too.
      const known = new Set(steps.map(({ identity }) => identity));
      const subagentSteps = subagents
        .flatMap((run) => (run.format === format ? run.steps : []))
        .filter(({ identity }) => identity === undefined || (!known.has(identity) && known.add(identity)));
      const inherited = steps.flatMap(({ identity = "", number }) => {
        const bill = this.#seen.get(identity);
        return bill ? [{ ...bill, afterStep: number }] : [];
      });
      shareOut(
        [...inherited, ...bills].toSorted((a, b) => a.afterStep - b.afterStep),
        steps,
        subagentSteps,
      );
      for (const bill of bills) {
        const identity = steps[bill.afterStep - 1]?.identity;
        if (identity !== undefined) this.#seen.set(identity, bill);
      }
    }
  }
}

function shareOut(bills: Bill[], ownSteps: ScannedStep[], subagentSteps: ScannedStep[]): void {
  let unbilled = subagentSteps;
  let previous: Bill | undefined;
  bills.forEach((bill, index) => {
    const next = bills[index + 1];
    // What was paid with no step in between, as for a summary, goes with the steps before it.
    if (next?.afterStep === bill.afterStep && continues(next, bill)) return;

    const until = bill.afterStep < ownSteps.length ? (ownSteps[bill.afterStep]?.time ?? -Infinity) : Infinity;
    const isEarlier = ({ time = Number.MAX_VALUE }: ScannedStep): boolean => time < until;
    const steps = [...ownSteps.slice(previous?.afterStep, bill.afterStep), ...unbilled.filter(isEarlier)];
    unbilled = unbilled.filter((step) => !isEarlier(step));
    const covered = steps.filter(({ time = Infinity }) => time >= (bill.since ?? 0));
    if (covered.length === 0) return;
    const dollars = bill.total - (previous && continues(bill, previous) ? previous.total : 0);
    // A total of 0 is that of a model whose price the host does not know.
    if (dollars > 0) divide(dollars, covered);
    previous = bill;
  });
}

/** A host that resumes a session without its sums counts from 0 again. */
function continues(later: Bill, earlier: Bill): boolean {
  return later.since === earlier.since && later.total >= earlier.total;
}

/** In proportion to the estimates, or else to the tokens, or else evenly. */
function divide(dollars: number, steps: ScannedStep[]): void {
  const measure = (["cost", "tokens"] as const).find(
    (name) => steps.some((step) => step[name]) && steps.every((step) => step.tokens === 0 || (step[name] ?? 0) > 0),
  );
  const weightOf = (step: ScannedStep): number => (measure ? (step[measure] ?? 0) : 1);
  const whole = steps.reduce((sum, step) => sum + weightOf(step), 0);
  for (const step of steps) {
    step.cost = (dollars * weightOf(step)) / whole;
    step.costIsEstimate = undefined;
  }
}
