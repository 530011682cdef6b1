import type { JSX, TargetedMouseEvent } from "preact";
import { useRef } from "preact/hooks";
import type { ReportData } from "../src/html/report-data.ts";
import { count, describeSpending, whole } from "../src/output/figures.ts";
import { MARKS } from "../src/output/marks.ts";
import { type Measure, measureOf, type Spending } from "../src/spending.ts";
import { bestKnown, describeAmount, describeCoverage, sum } from "./amounts.ts";
import { type Column, columnsFor, type Order, ordersOf, sortRows } from "./columns.ts";
import { changed, Filters } from "./filters.tsx";
import { Badge, Finding, factsOf, Legend } from "./labels.tsx";
import { Link, RUNS_ID } from "./link.tsx";
import { type Selected, selectRuns } from "./select-runs.ts";
import { go, isFiltered, tableView, type View } from "./view.ts";

/** Only these are drawn at first, which is what lets a report on thousands of runs open at once. */
const ROWS_AT_A_TIME = 50;

export function RunTable({ data, inLoops }: { data: ReportData; inLoops: Spending }): JSX.Element {
  const view = tableView.value;
  const body = useRef<HTMLTableSectionElement>(null);
  const unit = bestKnown(inLoops);
  const columns = columnsFor(unit);
  const orders = columns.flatMap(ordersOf);
  const withKey = (wanted: string | undefined): Order | undefined => orders.find(({ key }) => key === wanted);
  // Dollars rank the runs only if nearly all of the steps have them.
  const order = (withKey(view.sort) ??
    ((measureOf(inLoops) === unit && withKey("-cost")) || withKey("-loops"))) as Order;
  const rows = sortRows(selectRuns(data, view), order);
  const shown = rows.slice(0, Math.max(ROWS_AT_A_TIME, Number(view.rows) || 0));

  function showMore(): void {
    go({ ...view, rows: String(shown.length + ROWS_AT_A_TIME) }, "replace");
    requestAnimationFrame(() => body.current?.rows[shown.length]?.querySelector("a")?.focus());
  }

  return (
    <section id={RUNS_ID} class={`card runs ${isFiltered(view) ? "is-filtered" : ""}`} aria-label="Runs" tabIndex={-1}>
      <h2>Runs</h2>
      <Filters data={data} orders={orders} order={order} />
      <div class="table-start">
        <p class="small" role="status">
          {describeRows(rows, data, view)}
        </p>
        <Legend />
      </div>
      <table hidden={rows.length === 0}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.key} column={column} order={order} />
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {shown.map((row) => (
            <Row key={row.run.key} row={row} unit={unit} view={view} />
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <p class="table-end">
          <button type="button" class="control" onClick={showMore}>
            Show more
          </button>
          <span class="muted small">
            {whole(shown.length)} of {whole(rows.length)} shown
          </span>
        </p>
      )}
    </section>
  );
}

/** The total of all rows that match, shown or not. */
function describeRows(rows: Selected[], { runs }: ReportData, view: View): string {
  if (rows.length === 0) return "No run matches.";
  const howMany = `${isFiltered(view) ? `${whole(rows.length)} of ` : ""}${count(runs.length, "run")}`;
  const times = rows.reduce((total, { failure }) => total + (failure?.times ?? 0), 0);
  const inLoops = sum(rows.map((row) => row.inLoops));
  const narrowedBy = (["model", "tool", "period"] as const).filter((field) => view[field]);
  return [
    view.failure ? `${howMany} met this failure ${count(times, "time")}.` : `${howMany}.`,
    inLoops.steps > 0 ? `In loops: ${describeSpending(inLoops)}.` : "No step is in a loop.",
    narrowedBy.length > 0 ? `Only this ${narrowedBy.join(" and ")} is counted.` : "",
  ].join(" ");
}

function Heading({ column, order }: { column: Column; order: Order }): JSX.Element {
  const next = ordersOf(column).find(({ key }) => key !== order.key);
  const direction = order.isAscending ? "ascending" : "descending";
  return (
    <th scope="col" class={column.key} aria-sort={order.column === column ? direction : undefined}>
      <button type="button" onClick={() => go(changed({ sort: next?.key }))}>
        {column.name}
      </button>
    </th>
  );
}

function Row({ row, unit, view }: { row: Selected; unit: Measure; view: View }): JSX.Element {
  const { run, spent, inLoops, failure } = row;
  const opened = { ...view, run: run.key, step: failure && String(failure.firstStep) };
  // Without a time, only its id tells a run from another of the same task.
  const facts = [...factsOf(run), ...(run.started || !run.file ? [] : [run.id])];

  function open({ target, currentTarget, detail }: TargetedMouseEvent<HTMLElement>): void {
    if ((target as Element).closest("a") || detail > 1 || getSelection()?.toString()) return;
    // The dialog gives the focus back to where it was.
    currentTarget.querySelector("a")?.focus();
    go(opened);
  }

  return (
    <tr onClick={open}>
      <td class="title">
        <Link class="two-lines" to={opened}>
          {run.title}
        </Link>
        <p class="muted small one-line">{facts.join(" · ")}</p>
        {(failure || run.finding) && (
          <p class="small two-lines">
            {failure ? (
              <>
                Failed {count(failure.times, "time")}: <code>{failure.line}</code>
              </>
            ) : (
              run.finding && <Finding finding={run.finding} />
            )}
          </p>
        )}
      </td>
      <td class="started muted">{run.started ?? "no time"}</td>
      <td class="verdict">
        <Badge outcome={run.outcome} />
        <div class="strip" aria-hidden="true">
          {[...run.marks].map((symbol, column) => (
            <i key={column} class={MARKS.find((mark) => mark.symbol === symbol)?.name} />
          ))}
        </div>
      </td>
      <td class="steps">
        {whole(spent.steps)}
        <span class="unit"> {spent.steps === 1 ? "step" : "steps"}</span>
      </td>
      <td class="loops">
        {inLoops.steps > 0 && (
          <>
            {whole(inLoops.steps)}
            <span class="unit"> in loops</span>
          </>
        )}
      </td>
      {unit !== "steps" && (
        <td class="cost">
          {inLoops.steps > 0 && (
            <>
              <span class="unit">Loop cost: </span>
              <span class={inLoops[unit] ? "amount" : "muted"}>{describeAmount(inLoops, unit)}</span>{" "}
              <span class="coverage muted">{describeCoverage(inLoops, unit)}</span>
            </>
          )}
        </td>
      )}
    </tr>
  );
}
