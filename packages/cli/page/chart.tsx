import type { JSX, TargetedKeyboardEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Period, ReportData } from "../src/html/report-data.ts";
import { count, describeSpending } from "../src/output/figures.ts";
import { measureOf, type Spending } from "../src/spending.ts";
import { compareBy, describeAmount, partsInLoops, shareOf, spentOn, sum } from "./amounts.ts";
import { indexAfter } from "./arrow-keys.ts";
import { Card, describePeriod } from "./labels.tsx";
import { LinkToRuns } from "./link.tsx";
import { NO_TIME, periodOf, WITH_A_LOOP } from "./select-runs.ts";

interface Bar extends Period {
  spent: Spending;
}

/** What the loops cost in each day, week or month. It is one stop for Tab, and the arrow keys move along it. */
export function Chart({ data }: { data: ReportData }): JSX.Element | null {
  const { bars, undated } = useMemo(() => addUp(data), [data]);
  const [pointedAt, pointAt] = useState<Bar>();
  const filled = bars.filter(({ spent }) => spent.steps > 0);
  const measure = measureOf(sum(filled.map(({ spent }) => spent)));
  const [worst] = filled.toSorted((a, b) => compareBy(measure, b.spent, a.spent));
  if (!worst) return null;
  const current = pointedAt ?? worst;

  const move = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const links = [...event.currentTarget.querySelectorAll("a")];
    const index = indexAfter(event, links.indexOf(event.target as HTMLAnchorElement), links.length);
    if (index !== undefined) links[index]?.focus();
  };

  return (
    <Card title={`Loops by ${data.periodName}`} class="chart">
      <p class="axis">{describeAmount(worst.spent, measure)}</p>
      <div class="bars" role="toolbar" aria-label={`${data.periodName}s with a loop`} onKeyDown={move}>
        {bars.map((bar) =>
          bar.spent.steps === 0 ? (
            <div key={bar.from} />
          ) : (
            <div key={bar.from} onPointerMove={() => pointAt(bar)} onFocusIn={() => pointAt(bar)}>
              <LinkToRuns
                to={{ verdict: WITH_A_LOOP, period: bar.from }}
                tabIndex={bar === current ? 0 : -1}
                aria-label={describeBar(bar)}
              >
                <span class="bar" style={{ height: shareOf(bar.spent, worst.spent, measure) }} />
              </LinkToRuns>
            </div>
          ),
        )}
      </div>
      <p class="axis">
        <span>{bars[0]?.from}</span>
        <span>{bars.at(-1)?.to}</span>
      </p>
      <p class="readout small" aria-hidden="true">
        {describeBar(current)}
      </p>
      {undated.steps > 0 && (
        <LinkToRuns class="link small" to={{ verdict: WITH_A_LOOP, period: NO_TIME }}>
          Not charted: {count(undated.steps, "step")} with no time
        </LinkToRuns>
      )}
    </Card>
  );
}

function addUp({ runs, periods }: ReportData): { bars: Bar[]; undated: Spending } {
  const parts = runs.flatMap((run) => partsInLoops(run.parts));
  const periodOfPart = parts.map(({ day }) => periodOf(day, periods));
  const spentIn = (period: string): Spending => spentOn(parts.filter((_, index) => periodOfPart[index] === period));
  return { bars: periods.map((period) => ({ ...period, spent: spentIn(period.from) })), undated: spentIn(NO_TIME) };
}

function describeBar(bar: Bar): string {
  return `${describePeriod(bar)}: ${describeSpending(bar.spent)}`;
}
