import { describeDay } from "../output/figures.ts";
import type { Period, ReportData } from "./report-data.ts";

const DAY_MS = 86_400_000;
/** A chart with fewer bars looks empty, and one with more does not fit a phone. */
const MIN_BARS = 7;
const MAX_BARS = 60;

/** The days, weeks or months, whichever fit a chart, that cover these days without a gap. */
export function toPeriods(days: string[]): Pick<ReportData, "periodName" | "periods"> {
  const sorted = days.toSorted();
  const [firstDay, lastDay] = [sorted[0], sorted.at(-1)];
  if (!firstDay || !lastDay) return { periodName: "day", periods: [] };
  const spanInDays = Math.round((+noonOf(lastDay) - +noonOf(firstDay)) / DAY_MS) + 1;
  const periodName = spanInDays <= MAX_BARS ? "day" : spanInDays <= 7 * (MAX_BARS - 1) ? "week" : "month";

  const periods: Period[] = [];
  for (let end = noonOf(lastDay); periods.length < MIN_BARS || end >= noonOf(firstDay); ) {
    // The first bar takes in whatever is too old for a bar of its own.
    const isOverflow = periods.length === MAX_BARS - 1 && startOf(end, periodName) > noonOf(firstDay);
    const start = isOverflow ? noonOf(firstDay) : startOf(end, periodName);
    periods.unshift({ from: describeDay(+start), to: describeDay(+end) });
    end = dayBefore(start);
  }
  return { periodName, periods };
}

function noonOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

/** Weeks start on Monday. */
function startOf(date: Date, periodName: ReportData["periodName"]): Date {
  const start = new Date(date);
  if (periodName === "week") start.setDate(date.getDate() - ((date.getDay() + 6) % 7));
  if (periodName === "month") start.setDate(1);
  return start;
}

function dayBefore(date: Date): Date {
  const before = new Date(date);
  before.setDate(date.getDate() - 1);
  return before;
}
