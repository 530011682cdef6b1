import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { type Host, has } from "./host.ts";

const PAGE = join(import.meta.dirname, "../../../../docs/hosts.md");

/** Each row of the manual's table, and what a host must declare to have it. That also decides which scenarios it runs. */
const ROWS: Record<string, (host: Host) => boolean> = {
  "Asks the judge": (host) => has(host, "judge"),
  "Refuses a duplicate": (host) => has(host, "maxIdentical"),
  "Budget of tokens": (host) => has(host, "budget.tokens"),
  "Budget in dollars": (host) => has(host, "budget.cost"),
  Escalates: (host) => has(host, "escalate"),
  "Escalates to another provider": (host) => has(host, "escalate", "escalateProvider"),
  "Cuts runaway text": (host) => host.runaway !== "judged",
  "Goes on after a cut": (host) => host.runaway === "continues",
  "Asks for a last answer": (host) => host.wrapsUp,
  "Asks a person, and keeps a history": (host) => has(host, "decisions"),
  "Names untried and misspelt tools": (host) => has(host, "tool names"),
};

/** The first table of the page. A heading is a link, of which only the text is kept. */
function readTable(): { headings: string[]; rows: string[][] } {
  const [table = ""] = readFileSync(PAGE, "utf8").match(/(?:^\|.*\n)+/m) ?? [];
  const [headings = [], _rule, ...rows] = table
    .trim()
    .split("\n")
    .map((line) => line.slice(1, -1).split("|"))
    .map((cells) => cells.map((cell) => cell.trim().replace(/^\[(.+)\]\(.+\)$/, "$1")));
  return { headings, rows };
}

/** Declares a test that one column of docs/hosts.md is true of a host. Give it the host's streaming way of calling. */
export function checkHostTable(column: string, host: Host): void {
  it(`has what the manual's table gives ${column}, and no more`, () => {
    const { headings, rows } = readTable();
    expect(headings).toContain(column);
    const shown = rows.map((cells) => [cells[0], cells[headings.indexOf(column)] === "✓"]);
    const declared = Object.entries(ROWS).map(([row, isMet]) => [row, isMet(host)]);
    expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(declared));
    expect(has(host, "budget.steps"), "the page says that every host keeps a budget of steps").toBe(true);
  });
}
