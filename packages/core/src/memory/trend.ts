import type { CallSignature } from "../signature/call.ts";
import type { CallRecord } from "./memory.ts";

// What is masked is noise only as long as it behaves like noise.

/** A smaller reading is a duration or a time of day, and a larger one a date or a size. */
const SMALLEST_DATE = 1e9;
/** A clock moves less than this between two steps, unless the agent has paused. */
const SECONDS_PER_STEP = 300;
const SECONDS_PER_PAUSE = 12 * 3600;
/** Jitter falls this often in a row once in 120 times. */
const FALLS_NEEDED = 4;
/** A change of this many seconds is more than the jitter of a call that succeeds. */
const CLEAR_CHANGE = 2;

/** `earlier` are the latest calls whose results were this one's but for what is masked, oldest first. */
export function showsTrend(signature: CallSignature, earlier: readonly CallRecord[], hasPaused: boolean): boolean {
  return seriesOf(signature, earlier).some((series) => {
    const [before = 0, now = 0] = series.slice(-2);
    if (now >= SMALLEST_DATE) return Math.abs(now - before) >= (hasPaused ? SECONDS_PER_PAUSE : SECONDS_PER_STEP);
    const changes = changesIn(series);
    const falls = changes.filter((change) => change < 0);
    const clearFalls = signature.failure ? [] : falls.filter((change) => change <= -CLEAR_CHANGE);
    const mostlyFalls = falls.length > 3 * changes.filter((change) => change > 0).length;
    return now < Math.min(...series.slice(0, -1)) && mostlyFalls && falls.length + clearFalls.length >= FALLS_NEEDED;
  });
}

/** A time with no date that keeps rising may be a clock, or a place in a recording. */
export function keepsRising(signature: CallSignature, earlier: readonly CallRecord[]): boolean {
  return seriesOf(signature, earlier).some(
    (series) => Math.max(...series) < SMALLEST_DATE && changesIn(series).every((change) => change >= CLEAR_CHANGE),
  );
}

function seriesOf({ details, result }: CallSignature, earlier: readonly CallRecord[]): number[][] {
  if (earlier.length === 0 || result.text === result.body) return [];
  return details.readings.map((now, index) => [...earlier.map((past) => past.details.readings[index] ?? now), now]);
}

function changesIn(series: number[]): number[] {
  return series.slice(1).map((value, index) => value - (series[index] as number));
}
