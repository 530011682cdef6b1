/** Where a key leads among `length` items that stand `perRow` to a row, or `undefined` for any other key. */
export function indexAfter(event: KeyboardEvent, index: number, length: number, perRow = 1): number | undefined {
  // Alt and an arrow is the browser's Back or Forward.
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const targets: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - perRow,
    ArrowDown: index + perRow,
    Home: 0,
    End: length - 1,
  };
  const target = targets[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  return target >= 0 && target < length ? target : index;
}
