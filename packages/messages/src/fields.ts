/** A message, or a part of one. It may have come from a file, so nothing about its fields can be trusted. */
export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** The text of some content, which is a string or a list of parts with their text in `field`. */
export function textOf(content: unknown, field = "text"): string | undefined {
  if (typeof content === "string") return content;
  const texts = listOf(content).flatMap((part) => (typeof part[field] === "string" ? [part[field]] : []));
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
