import { type ReplayedStep, stopOn } from "../replay.ts";
import type { Style, Terminal } from "./terminal.ts";

/** A timeline wider than this is no easier to read. */
const MAX_COLUMNS = 100;

/** From best to worst. ASCII, so that each is one column wide in any locale, and distinct without colour. */
const MARKS = [
  { symbol: ".", name: "new", style: "green" },
  { symbol: "o", name: "stale", style: "yellow" },
  { symbol: "!", name: "reminded", style: "magenta" },
  { symbol: "X", name: "stopped", style: "red" },
] satisfies { symbol: string; name: string; style: Style }[];

/** The place of a step's mark in `MARKS`. */
export function severityOf(step: ReplayedStep): number {
  if (step.findings.length > 0) return stopOn(step) ? 3 : 2;
  return step.isNew ? 0 : 1;
}

export function mark(severity: number, terminal: Terminal): string {
  const { style, symbol } = MARKS[severity] as (typeof MARKS)[number];
  return terminal.paint(style, symbol);
}

/** One line. Where steps must share a column, it shows the worst of them. */
export function timeline(steps: ReplayedStep[], terminal: Terminal, indent: string): string {
  const columns = Math.min(steps.length, MAX_COLUMNS, Math.max(terminal.width - indent.length, 1));
  const worst = new Array<number>(columns).fill(0);
  steps.forEach((step, index) => {
    const column = Math.floor((index * columns) / steps.length);
    worst[column] = Math.max(worst[column] ?? 0, severityOf(step));
  });
  return indent + worst.map((severity) => mark(severity, terminal)).join("");
}

export function legend(terminal: Terminal): string[] {
  return terminal.wrap(MARKS.map(({ name }, severity) => `${mark(severity, terminal)} ${name}`).join("  "));
}
