import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { describeFailure } from "../input/input-error.ts";
import { describeDay } from "../output/figures.ts";
import { caveats, installLines, scannedSentence } from "../output/sentences.ts";
import { readPageFile } from "../page-files.ts";
import { type ScannedRun, startOf, stepsIn } from "../scan/scanned-run.ts";
import { addSpending, measureOf, NOTHING_SPENT, spendingOf } from "../spending.ts";
import type { Share, Totals } from "../totals.ts";
import { asScriptData, shrinkToFit } from "./pack-detail.ts";
import { toPeriods } from "./periods.ts";
import type { Period, ReportData, RunRow } from "./report-data.ts";
import { shortName, toRow } from "./run-row.ts";

/** With the page around them, this keeps a report under 20 MB, which mail servers still accept. */
const BYTES_FOR_RUNS = 18_000_000;
const ROWS_IN_A_LIST = 6;
const STYLE_SHEETS = ["base.css", "summary.css", "table.css", "run.css"];

/** One HTML file with the page's script, its styles and the scan's data inside it. */
export class HtmlReport {
  readonly #path: string;
  readonly #isRedacted: boolean;
  readonly #rows: RunRow[] = [];
  readonly #days = new Map<string, Period>();

  constructor(path: string, isRedacted: boolean) {
    this.#path = path;
    this.#isRedacted = isRedacted;
  }

  add(run: ScannedRun): void {
    if (run.steps.length === 0) return;
    this.#rows.push(toRow(run));
    const runStart = startOf(run);
    const inLoops = new Set(stepsIn(run, ...run.loops));
    for (const step of run.steps) {
      const time = step.time ?? runStart;
      if (time === undefined) continue;
      const start = describeDay(time);
      const day = this.#days.get(start) ?? { start, spent: NOTHING_SPENT, inLoops: NOTHING_SPENT };
      this.#days.set(start, day);
      day.spent = addSpending(day.spent, spendingOf([step]));
      if (inLoops.has(step)) day.inLoops = addSpending(day.inLoops, spendingOf([step]));
    }
  }

  /** `isIncomplete` says that some input could not be read, which whoever gets the report should know. */
  async write(totals: Totals, isIncomplete: boolean): Promise<void> {
    shrinkToFit(this.#rows, BYTES_FOR_RUNS);
    const { loops, runsWithLoops, stoppedRuns, unreadRuns, spent, inLoops, repeated } = totals;
    const withShortName = (share: Share): Share => ({ ...share, name: shortName(share.name) });
    const html = await toHtml({
      isRedacted: this.#isRedacted,
      scanned: scannedSentence(totals),
      caveats: [...(isIncomplete ? ["Some files could not be read, and are left out."] : []), ...caveats(totals)],
      measure: measureOf(inLoops),
      totals: { loops, runsWithLoops, stoppedRuns, unreadRuns },
      spent,
      inLoops,
      repeated,
      ...toPeriods([...this.#days.values()]),
      failures: totals.recurringFailures(ROWS_IN_A_LIST).map(({ tool, project, ...rest }) => ({
        ...rest,
        tool: shortName(tool),
        project: project && shortName(project),
      })),
      byTool: totals.wasteByTool(ROWS_IN_A_LIST).map(withShortName),
      byModel: totals.wasteByModel(ROWS_IN_A_LIST).map(withShortName),
      install: installLines(totals),
      runs: this.#rows,
    });
    await writeFile(this.#path, html).catch((error) => {
      throw new Error(`cannot write the report: ${describeFailure(this.#path, error)}`);
    });
  }
}

async function toHtml(data: ReportData): Promise<string> {
  const script = await readPageFile("page.iife.js");
  const styles = (await Promise.all(STYLE_SHEETS.map(readPageFile))).join("\n");
  // Should text from a transcript ever be taken for markup, it could still neither run nor load anything.
  const policy = `default-src 'none'; script-src '${hashOf(script)}'; style-src '${hashOf(styles)}'; base-uri 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>unloop scan</title>
<style>${styles}</style>
</head>
<body>
<noscript>This report needs JavaScript. It uses no network.</noscript>
<script type="application/json" id="data">${asScriptData(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}

function hashOf(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}
