import { isObject } from "./signature/flatten.ts";

export interface DetectLoopOptions {
  /** How many events in a row make a pattern. Default: 4. */
  window?: number | undefined;
  /** How often a pattern must occur. Default: 3. */
  repeatThreshold?: number | undefined;
}

export type DetectLoopResult =
  { looping: true; pattern: string; count: number } | { looping: false; pattern: null; count: 0 };

/**
 * A stateless check over a list, by names alone: an event is its `tool`, else its `name`, else its `type`. Windows
 * overlap. The first to be seen `repeatThreshold` times wins, and `count` is its total in the whole list.
 */
export function detectLoop(
  events: readonly unknown[],
  { window = 4, repeatThreshold = 3 }: DetectLoopOptions = {},
): DetectLoopResult {
  const counts = new Map<string, number>();
  let winner: { key: string; pattern: string } | undefined;
  const names = window >= 1 && repeatThreshold >= 2 ? events.map(nameOf) : [];
  const size = Math.max(1, Math.floor(window));
  for (let start = 0; start + size <= names.length; start++) {
    const part = names.slice(start, start + size);
    // Names may hold ">" themselves, so the pattern cannot serve as the key.
    const key = JSON.stringify(part);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count >= repeatThreshold) winner ??= { key, pattern: part.join(">") };
  }
  return winner
    ? { looping: true, pattern: winner.pattern, count: counts.get(winner.key) as number }
    : { looping: false, pattern: null, count: 0 };
}

/** Whether `detectLoop` finds a loop. */
export function shouldStop(events: readonly unknown[], options?: DetectLoopOptions): boolean {
  return detectLoop(events, options).looping;
}

function nameOf(event: unknown): string {
  return String(isObject(event) ? (event.tool ?? event.name ?? event.type ?? "<unknown>") : event);
}
