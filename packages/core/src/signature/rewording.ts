const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|\p{L}/gu;

/** Lower-case words. Identifiers are split into their parts, and scripts without spaces into characters. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** If the second call is the first with some words swapped in place, as in batch work, returns the new words. */
export function swappedWords(first: string[], second: string[]): string[] | undefined {
  let start = 0;
  let end = 0;
  const shorter = Math.min(first.length, second.length);
  while (start < shorter && first[start] === second[start]) start++;
  while (start + end < shorter && first.at(-1 - end) === second.at(-1 - end)) end++;
  const before = first.slice(start, first.length - end);
  const after = second.slice(start, second.length - end);
  if (before.length === 0 || after.length === 0) return undefined;
  if (before.length !== after.length) return after.some((word) => before.includes(word)) ? undefined : after;
  const swapped = after.filter((word, index) => word !== before[index]);
  // The same words in another order ask for the same thing; other numbers, such as coordinates, do not.
  return swapped.some((word) => before.includes(word) && !/\d/.test(word)) ? undefined : swapped;
}

/** The share of all their words that the two have in common. */
export function overlapOf(first: string[], second: string[]): number {
  const known = new Set(first);
  const shared = new Set(second.filter((word) => known.has(word))).size;
  return shared / new Set([...first, ...second]).size;
}
