import { formatReport } from "@unloop/core";
import { plainText } from "@unloop/core/display";
import type { ScannedRun, ScannedStep } from "../scan/scanned-run.ts";
import { count } from "./figures.ts";
import { summaryLines } from "./run-summary.ts";
import { findingSentence } from "./sentences.ts";
import { clip, type Terminal } from "./terminal.ts";
import { legend, mark } from "./timeline.ts";

/** Enough to take in a first reminder's evidence, which may have other calls between. */
const STEPS_BEFORE_FINDING = 6;
const CALLS_SHOWN = 4;
const EXCERPT_COLUMNS = 160;

/** One run: its summary, the steps that lead up to each finding, and the report of each stop. */
export function detailLines(run: ScannedRun, terminal: Terminal): string[] {
  const { steps } = run;
  const gutter = " ".repeat(`${steps.at(-1)?.number} ! `.length);
  const lines = [...summaryLines(run, terminal), "", ...legend(terminal)];
  const columns = Math.min(terminal.width, EXCERPT_COLUMNS);
  let shownUpTo = 0;

  steps.forEach((step, index) => {
    if (!step.findings) return;
    const from = Math.max(shownUpTo, index - STEPS_BEFORE_FINDING);
    if (from > shownUpTo || shownUpTo === 0) lines.push("");
    for (const shown of steps.slice(from, index + 1)) {
      const label = `${String(shown.number).padStart(gutter.length - 3)} ${mark(shown, terminal)} `;
      lines.push(...stepLines(shown, terminal).map((line, row) => clip((row ? gutter : label) + line, columns)));
    }
    shownUpTo = index + 1;
    for (const finding of step.findings) {
      lines.push(...terminal.wrap(terminal.paint("bold", findingSentence(finding)), gutter));
      if (!finding.report) continue;
      const report = formatReport(finding.report).split("\n");
      lines.push("", ...report.flatMap((line) => terminal.wrap(plainText(line), /^ */.exec(line)?.[0])));
    }
  });
  return lines;
}

function stepLines({ text, tool }: ScannedStep, terminal: Terminal): string[] {
  if (!text) return [plainText(tool ?? "(no call)")];
  const { said, calls, moreCalls = 0 } = text;
  if (calls.length === 0) return [plainText(said ?? "(no text)")];
  const lines = calls
    .slice(0, CALLS_SHOWN)
    .flatMap(({ tool, input, output }) => [
      plainText(`${tool} ${input}`),
      terminal.paint("dim", `> ${output === undefined ? "(no result)" : plainText(output) || "(empty)"}`),
    ]);
  const hidden = calls.length + moreCalls - CALLS_SHOWN;
  return hidden > 0 ? [...lines, `and ${count(hidden, "more call")}`] : lines;
}
