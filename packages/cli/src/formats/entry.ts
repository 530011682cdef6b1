/** A line or message of a transcript. Nothing about its fields can be trusted, so they are read through these. */
export type Entry = Record<string, unknown>;

export function isEntry(value: unknown): value is Entry {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asEntry(value: unknown): Entry {
  return isEntry(value) ? value : {};
}

export function asEntries(value: unknown): Entry[] {
  return Array.isArray(value) ? value.filter(isEntry) : [];
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Exports of databases, and OTLP, write numbers as text. */
const NUMBER_AS_TEXT = /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

function numberOrKeep(value: unknown): unknown {
  return typeof value === "string" && NUMBER_AS_TEXT.test(value) ? Number(value) : value;
}

/** The sum of those values that are numbers, or nothing if none is. */
export function sumOf(...values: unknown[]): number | undefined {
  let sum: number | undefined;
  for (const saved of values) {
    const value = numberOrKeep(saved);
    if (Number.isFinite(value)) sum = (sum ?? 0) + (value as number);
  }
  return sum;
}

/** The text of a message's content, which is a string or a list of blocks with their text in `field`. */
export function textOf(content: unknown, field = "text"): string | undefined {
  if (!Array.isArray(content)) return asText(content);
  const texts = asEntries(content).flatMap((block) => asText(block[field]) ?? []);
  return texts.length > 0 ? texts.join("\n") : undefined;
}

/** For a call's arguments: a model that sends the same broken JSON again is repeating itself too. */
export function parseOrKeep(raw: unknown): unknown {
  try {
    return typeof raw === "string" ? JSON.parse(raw) : raw;
  } catch {
    return raw;
  }
}

/** A date as text or as milliseconds since 1970, in milliseconds. */
export function timeOf(saved: unknown): number | undefined {
  const value = numberOrKeep(saved);
  const time = typeof value === "string" || typeof value === "number" ? new Date(value).getTime() : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}

/** A subagent's run is named after its session. */
export function runId(session: string | undefined, agent: string | undefined): string | undefined {
  return agent ? `${session ?? ""}/${agent}` : session;
}
