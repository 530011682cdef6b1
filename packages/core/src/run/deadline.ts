import pTimeout from "p-timeout";

/** A timer that is set for longer than this fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Waits for the caller's code, but not for ever: rejects after `ms`, and gives `undefined` as soon as the run is
 * aborted. The work gets a signal that tells it when nobody waits any more.
 */
export async function withDeadline<Value>(
  work: (abandoned: AbortSignal) => Value | PromiseLike<Value>,
  ms: number,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  if (signal?.aborted) return undefined;
  const abandoned = new AbortController();
  const limits = { milliseconds: Math.min(ms, LONGEST_TIMER_MS), message: `no answer within ${ms / 1000} s`, signal };
  try {
    // The work starts once the limits are set, since it may itself abort the run.
    const working = Promise.resolve(abandoned.signal).then(work);
    return await pTimeout(working, limits);
  } catch (error) {
    abandoned.abort();
    if (signal?.aborted) return undefined;
    throw error;
  }
}
