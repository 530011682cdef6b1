const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|\p{L}/gu;

/** Lower-case words. Identifiers are split into their parts, and scripts without spaces into characters. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** Whether two calls are one routine applied to two targets: some words swapped for others, in place. */
export function isSameRoutine(first: string[], second: string[]): boolean {
  let start = 0;
  let end = 0;
  const shorter = Math.min(first.length, second.length);
  while (start < shorter && first[start] === second[start]) start++;
  while (start + end < shorter && first.at(-1 - end) === second.at(-1 - end)) end++;
  const before = first.slice(start, first.length - end);
  const after = second.slice(start, second.length - end);
  if (before.length === 0 || after.length === 0) return false;
  const inPlace = before.length === after.length;
  return after.every((word, index) => (inPlace && word === before[index]) || !before.includes(word));
}

/** Whether two calls ask for the same thing in other words: most words shared, and no target swapped. */
export function isReworded(first: string[], second: string[]): boolean {
  const known = new Set(first);
  const shared = new Set(second.filter((word) => known.has(word))).size;
  return 2 * shared >= new Set([...first, ...second]).size && !isSameRoutine(first, second);
}
