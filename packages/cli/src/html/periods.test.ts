import { expect, it } from "vitest";
import { toPeriods } from "./periods.ts";

it.each([
  [["2026-03-04"], "day", 7, "2026-02-26"],
  [["2026-03-31", "2026-03-04"], "day", 28, "2026-03-04"],
  [["2026-01-01", "2026-01-04", "2026-06-30"], "week", 27, "2025-12-29"],
  [["2024-02-29", "2026-01-31"], "month", 24, "2024-02-01"],
  [["1970-01-02", "2026-01-31"], "month", 60, "1970-01-02"],
])("charts %j by %s, with each day in one bar", (days, name, bars, first) => {
  const { periodName, periods } = toPeriods(days);
  expect([periodName, periods.length, periods[0].from]).toEqual([name, bars, first]);
  for (const day of days) expect(periods.filter(({ from, to }) => from <= day && day <= to)).toHaveLength(1);
});
