import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { NOT_RECORDED, type RunFailure, type RunRow } from "../src/html/report-data.ts";
import { count } from "../src/output/figures.ts";
import { addSpending, type Measure, NOTHING_SPENT, type Spending } from "../src/spending.ts";
import { compareBy, describeAmount, describeCoverage, partsInLoops, shareOf, sum } from "./amounts.ts";
import { Card } from "./labels.tsx";
import { LinkToRuns } from "./link.tsx";
import { WITH_A_LOOP } from "./select-runs.ts";

const FIRST_ITEMS = 5;
const FURTHER_ITEMS = 20;

interface ShortListProps<Item> {
  items: Item[];
  item(item: Item): JSX.Element;
  /** The last row, which stands for all items that are not shown, and shows more of them. */
  rest(items: Item[]): JSX.Element;
}

function ShortList<Item>({ items, item, rest }: ShortListProps<Item>): JSX.Element {
  const [limit, setLimit] = useState(FIRST_ITEMS);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (limit > FIRST_ITEMS) list.current?.querySelectorAll("a")[limit - FURTHER_ITEMS]?.focus();
  }, [limit]);
  // A row for one other item would take the room of that item.
  const shown = items.length === limit + 1 ? items : items.slice(0, limit);
  return (
    <ol class="short-list" ref={list}>
      {shown.map(item)}
      {shown.length < items.length && (
        <li>
          <button type="button" onClick={() => setLimit(limit + FURTHER_ITEMS)}>
            {rest(items.slice(limit))}
          </button>
        </li>
      )}
    </ol>
  );
}

/** Failures that more than one run met, the most widespread first. */
export function Failures({ runs }: { runs: RunRow[] }): JSX.Element | null {
  const byKind = new Map<string, RunFailure & { runs: number }>();
  for (const failure of runs.flatMap(({ failures }) => failures)) {
    const earlier = byKind.get(failure.kind) ?? { ...failure, runs: 0, times: 0 };
    byKind.set(failure.kind, { ...earlier, runs: earlier.runs + 1, times: earlier.times + failure.times });
  }
  const recurring = [...byKind.values()].filter((failure) => failure.runs > 1);
  if (recurring.length === 0) return null;
  return (
    <Card title="Failures that recur most" class="failures">
      <ShortList
        items={recurring.sort((a, b) => b.runs - a.runs || b.times - a.times)}
        item={(failure) => (
          <li key={failure.kind}>
            <LinkToRuns to={{ failure: failure.kind }}>
              <code class="two-lines">{failure.line}</code>{" "}
              <span class="muted small">
                <span class="link">{count(failure.runs, "run")}</span>, {count(failure.times, "time")} · {failure.tool}
              </span>
            </LinkToRuns>
          </li>
        )}
        rest={(others) => <span class="link small">{count(others.length, "other failure")}</span>}
      />
    </Card>
  );
}

interface SharesProps {
  runs: RunRow[];
  by: "project" | "model" | "tool";
  measure: Measure;
}

/** What the loops cost, by one of the things that they can be filtered by. */
export function Shares({ runs, by, measure }: SharesProps): JSX.Element | null {
  const byName = new Map<string, Spending>();
  for (const { project, parts } of runs) {
    for (const { model, loopTool: tool = "", spent } of partsInLoops(parts)) {
      const name = { project, model, tool }[by];
      byName.set(name, addSpending(byName.get(name) ?? NOTHING_SPENT, spent));
    }
  }
  const shares = [...byName].sort(([, a], [, b]) => compareBy(measure, b, a));
  const largest = shares[0]?.[1];
  if (!largest || shares.every(([name]) => name === NOT_RECORDED)) return null;

  const figures = (spent: Spending): JSX.Element => (
    <span class="number">
      {measure !== "steps" && <span class="muted small">{count(spent.steps, "step")} </span>}
      <strong>{describeAmount(spent, measure)}</strong>{" "}
      <span class="coverage muted">{describeCoverage(spent, measure)}</span>
    </span>
  );
  return (
    <Card title={`Loops by ${by}`} class="shares">
      <ShortList
        items={shares}
        item={([name, spent]) => (
          <li key={name}>
            <LinkToRuns to={{ verdict: WITH_A_LOOP, [by]: name }}>
              <span class="one-line">{name}</span> {figures(spent)}
              <span class="track">
                <span style={{ width: shareOf(spent, largest, measure) }} />
              </span>
            </LinkToRuns>
          </li>
        )}
        rest={(others) => (
          <>
            <span class="link">{count(others.length, `other ${by}`)}</span>{" "}
            {figures(sum(others.map(([, spent]) => spent)))}
          </>
        )}
      />
    </Card>
  );
}
