import { computed, signal } from "@preact/signals";

// All that the reader has chosen is in the address, after the #. The page is drawn from that alone, so a link, a
// reload, Back and Forward all show the same thing. docs/scanning.md names the fields.

const FILTERS = ["search", "verdict", "project", "model", "tool", "period", "failure"] as const;
const TABLE_FIELDS = [...FILTERS, "sort", "rows"] as const;
/** `from` is the step at which the reader began to follow repeats. */
const FIELDS = [...TABLE_FIELDS, "run", "step", "from"] as const;

type Field = (typeof FIELDS)[number];
export type View = { [Name in Field]?: string | undefined };

export const view = signal(parse(location.hash));
addEventListener("popstate", () => (view.value = parse(location.hash)));

// A string compares by value, so the table is not worked out again when a run or a step is opened.
const tableAddress = computed(() => addressOf(view.value, TABLE_FIELDS));
/** The view with no run open. */
export const tableView = computed(() => parse(tableAddress.value));

/** A `replace` is a change too small for Back to return to, such as a further letter of a search. */
export function go(next: View, how: "push" | "replace" = "push"): void {
  const address = addressOf(next);
  const isNewEntry = how === "push" && address !== addressOf(parse(location.hash));
  view.value = parse(address);
  if (isNewEntry) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}

export function addressOf(of: View, fields: readonly Field[] = FIELDS): string {
  return `#${new URLSearchParams(fields.flatMap((field) => (of[field] ? [[field, of[field]]] : [])))}`;
}

export function isFiltered(of: View): boolean {
  return FILTERS.some((field) => of[field]);
}

function parse(address: string): View {
  return Object.fromEntries(new URLSearchParams(address.slice(1)));
}
