import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { describeFailure } from "../input/input-error.ts";
import { caveats, installLines, remindersSentences, repeatedWorkSentence } from "../output/sentences.ts";
import { packJson } from "../packed-json.ts";
import { readPageFile } from "../page-files.ts";
import type { ScannedRun } from "../scan/scanned-run.ts";
import type { Totals } from "../totals.ts";
import { firstSpellings, projectNames, uniqueKeys } from "./names.ts";
import { toPeriods } from "./periods.ts";
import { NOT_RECORDED, type PackedReport, type ReportData, type RunRow } from "./report-data.ts";
import { toDetail } from "./run-detail.ts";
import { toRow, type UnnamedRow } from "./run-row.ts";
import { type PackedDetail, shrinkToFit } from "./shrink-details.ts";
import { titlesOf } from "./titles.ts";

/** A mail adds a third to an attachment, and most servers accept 25 MB. */
const MAX_BYTES = 18_000_000;
const STYLE_SHEETS = ["base.css", "summary.css", "table.css", "run.css"];

interface KeptRun extends PackedDetail {
  row: UnnamedRow;
  folder: string | undefined;
  prompt: string | undefined;
}

/** One HTML file with the page's script, its styles and the scan's data inside it. */
export class HtmlReport {
  readonly #path: string;
  readonly #isRedacted: boolean;
  readonly #runs: KeptRun[] = [];

  constructor(path: string, isRedacted: boolean) {
    this.#path = path;
    this.#isRedacted = isRedacted;
  }

  add(run: ScannedRun): void {
    if (run.steps.length === 0) return;
    const row = toRow(run);
    const detail = { hasFinding: row.finding !== undefined, packed: packJson(toDetail(run)) };
    this.#runs.push({ ...detail, row, folder: run.project, prompt: run.longPrompt ?? run.prompt });
  }

  /** `hasFailed` says that some input could not be read, which whoever gets the report should know. */
  async write(totals: Totals, hasFailed: boolean): Promise<void> {
    const notFound = hasFailed && totals.unreadFiles === 0 ? ["Some of the paths to scan could not be read."] : [];
    const runs = namedRows(this.#runs);
    const report = packJson({
      isRedacted: this.#isRedacted,
      hasUnreadFiles: hasFailed || totals.unreadFiles > 0,
      caveats: [...notFound, ...caveats(totals)],
      asides: [repeatedWorkSentence(totals), ...remindersSentences(totals.reminders)],
      ...toPeriods(runs.flatMap(({ parts }) => parts.flatMap(({ day }) => day ?? []))),
      install: installLines(totals),
      runs,
    } satisfies ReportData);
    const withoutDetails = await toHtml({ report, details: runs.map(() => "") });
    shrinkToFit(this.#runs, MAX_BYTES - Buffer.byteLength(withoutDetails));
    const html = await toHtml({ report, details: this.#runs.map(({ packed }) => packed) });
    await writeFile(this.#path, html).catch((error) => {
      throw new Error(`cannot write the report: ${describeFailure(this.#path, error)}`);
    });
  }
}

function namedRows(runs: KeptRun[]): RunRow[] {
  const [keyOf, spellingOf] = [uniqueKeys(), firstSpellings()];
  const projects = projectNames(runs.flatMap(({ folder }) => folder || []));
  const titles = titlesOf(runs.flatMap(({ prompt }) => prompt || []));
  return runs.map(({ row, folder = "", prompt = "" }) => ({
    ...row,
    key: keyOf(row.id),
    parts: row.parts.map((part) => ({ ...part, loopTool: part.loopTool && spellingOf(part.loopTool) })),
    project: projects.get(folder) || NOT_RECORDED,
    ...(titles.get(prompt) ?? { title: `Run ${row.id}` }),
  }));
}

/** The data is base64, so nothing in it can end the element that holds it. */
async function toHtml(data: PackedReport): Promise<string> {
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
<script type="application/json" id="data">${JSON.stringify(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}

function hashOf(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}
