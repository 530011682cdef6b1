import type { Outcome } from "../src/html/report-data.ts";
import type { Measure } from "../src/spending.ts";
import { compareBy } from "./amounts.ts";
import type { Selected } from "./select-runs.ts";

/** Puts "Run 9" before "Run 10". */
export const compareText = new Intl.Collator("en", { numeric: true }).compare;
const SEVERITY: Outcome[] = ["clear", "unread", "reminded", "suspected", "stopped"];

export interface Column {
  /** Its class, and its name in the address. */
  key: string;
  name: string;
  /** What its two orders are called. The first is the one that a first click gives. */
  orders: [string, string];
  startsAscending?: boolean;
  /** Positive when `a` comes after `b` in ascending order. */
  compare(a: Selected, b: Selected): number;
}

export interface Order {
  /** Such as `steps`, or `-steps` for descending. */
  key: string;
  name: string;
  column: Column;
  isAscending: boolean;
}

/** `unit` is the figure of the last column, which is left out if only steps are known. */
export function columnsFor(unit: Measure): Column[] {
  const columns: Column[] = [
    {
      key: "title",
      name: "Run",
      orders: ["Title, A to Z", "Title, Z to A"],
      startsAscending: true,
      compare: (a, b) => compareText(a.run.title.replace(/^… /, ""), b.run.title.replace(/^… /, "")),
    },
    {
      key: "started",
      name: "Started",
      orders: ["Newest first", "Oldest first"],
      compare: (a, b) => compareText(a.run.started ?? "", b.run.started ?? ""),
    },
    {
      key: "verdict",
      name: "Verdict",
      orders: ["Worst verdict", "Best verdict"],
      compare: (a, b) => SEVERITY.indexOf(a.run.outcome) - SEVERITY.indexOf(b.run.outcome),
    },
    {
      key: "steps",
      name: "Steps",
      orders: ["Most steps", "Fewest steps"],
      compare: (a, b) => a.spent.steps - b.spent.steps,
    },
    {
      key: "loops",
      name: "In loops",
      orders: ["Most in loops", "Fewest in loops"],
      compare: (a, b) => a.inLoops.steps - b.inLoops.steps,
    },
    {
      key: "cost",
      name: "Loop cost",
      orders: ["Highest cost", "Lowest cost"],
      compare: (a, b) => compareBy(unit, a.inLoops, b.inLoops),
    },
  ];
  return unit === "steps" ? columns.slice(0, -1) : columns;
}

export function ordersOf(column: Column): Order[] {
  return column.orders.map((name, index) => {
    const isAscending = (index === 0) === Boolean(column.startsAscending);
    return { key: `${isAscending ? "" : "-"}${column.key}`, name, column, isAscending };
  });
}

/** Rows that tie stay with the most steps in loops first. */
export function sortRows(rows: Selected[], { column, isAscending }: Order): Selected[] {
  return rows.toSorted((a, b) => (isAscending ? 1 : -1) * column.compare(a, b) || b.inLoops.steps - a.inLoops.steps);
}
