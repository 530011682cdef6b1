export function markdownTable(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Such as "7 of 8". */
export function share<Item>(items: Item[], counts: (item: Item) => boolean): string {
  return `${items.filter(counts).length} of ${items.length}`;
}
