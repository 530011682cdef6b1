import { inspect } from "node:util";
import { formatReport } from "@unloop/core";
import { plainText } from "@unloop/core/adapter";
import { asEntry, textOf } from "../formats/entry.ts";
import type { ReplayedStep } from "../replay.ts";
import type { ScannedRun } from "../scan.ts";
import { count } from "./figures.ts";
import { findingSentence, type Language, summaryLines } from "./run-summary.ts";
import { clip, type Terminal } from "./terminal.ts";
import { legend, mark, severityOf } from "./timeline.ts";

/** Enough to take in a first reminder's evidence, which may have other calls between. */
const STEPS_BEFORE_FINDING = 6;
const CALLS_SHOWN = 4;
const EXCERPT_COLUMNS = 160;
/** Secrets are masked before a line is shortened, and a cut through one would keep it from being recognised. */
const CHARS_READ = 1000;

/** One run: its summary, the steps that lead up to each finding, and the report of each stop. */
export function detailLines(run: ScannedRun, terminal: Terminal, language: Language): string[] {
  const { steps } = run;
  const gutter = " ".repeat(`${steps.at(-1)?.number} ! `.length);
  const lines = [...summaryLines(run, terminal, language), "", ...legend(terminal)];
  const columns = Math.min(terminal.width, EXCERPT_COLUMNS);
  let shownUpTo = 0;

  steps.forEach((step, index) => {
    if (step.findings.length === 0) return;
    const from = Math.max(shownUpTo, index - STEPS_BEFORE_FINDING);
    if (from > shownUpTo || shownUpTo === 0) lines.push("");
    for (const shown of steps.slice(from, index + 1)) {
      const label = `${String(shown.number).padStart(gutter.length - 3)} ${mark(severityOf(shown), terminal)} `;
      lines.push(...stepLines(shown, terminal).map((line, row) => clip((row ? gutter : label) + line, columns)));
    }
    shownUpTo = index + 1;
    for (const finding of step.findings) {
      lines.push(...terminal.wrap(terminal.paint("bold", findingSentence(finding, language)), gutter));
      if (!finding.report) continue;
      const report = formatReport(finding.report).split("\n");
      lines.push("", ...report.flatMap((line) => terminal.wrap(plainText(line), /^ */.exec(line)?.[0])));
    }
  });
  return lines;
}

function stepLines({ saved: { calls, text, reasoning } }: ReplayedStep, terminal: Terminal): string[] {
  if (calls.length === 0) return [excerpt(text || reasoning || "(no text)")];
  const lines = calls
    .slice(0, CALLS_SHOWN)
    .flatMap(({ tool, input, output }) => [
      `${excerpt(tool)} ${excerpt(argumentsOf(input))}`,
      terminal.paint("dim", `> ${output === undefined ? "(no result)" : excerpt(output) || "(empty)"}`),
    ]);
  return calls.length > CALLS_SHOWN ? [...lines, `and ${count(calls.length - CALLS_SHOWN, "more call")}`] : lines;
}

/** The name of a lone argument would only take up room. */
function argumentsOf(input: unknown): unknown {
  const values = Object.values(asEntry(input));
  return values.length === 1 ? values[0] : (input ?? "");
}

function excerpt(value: unknown): string {
  // A line break that is written as \n would run into the word after it, and keep a secret there from being masked.
  const text = textOf(value) ?? inspect(value, { breakLength: Infinity, depth: 4 }).replace(/(?<!\\)\\[nrt]/g, " ");
  return plainText(text.slice(0, CHARS_READ));
}
