import { type JSX, render } from "preact";
import type { PackedReport, ReportData } from "../src/html/report-data.ts";
import { measureOf } from "../src/spending.ts";
import { partsInLoops, spentOn } from "./amounts.ts";
import { Chart } from "./chart.tsx";
import { showRuns } from "./link.tsx";
import { Failures, Shares } from "./lists.tsx";
import { OpenRun } from "./run-dialog.tsx";
import { RunTable } from "./run-table.tsx";
import { Footer, Header, Tiles } from "./summary.tsx";
import { unpack } from "./unpack.ts";
import { isFiltered, view } from "./view.ts";

// Preact writes strings as text, and the page never hands it markup.

/** The summary is of the whole scan. Each of its figures is a link that filters the table to the runs behind it. */
function Report({ data, details }: { data: ReportData; details: string[] }): JSX.Element {
  const { runs } = data;
  const parts = runs.flatMap((run) => run.parts);
  const [spent, inLoops] = [spentOn(parts), spentOn(partsInLoops(parts))];
  return (
    <main>
      <Header data={data} spent={spent} inLoops={inLoops} />
      <Tiles data={data} spent={spent} inLoops={inLoops} />
      <div class="cards">
        <Chart data={data} />
        <Failures runs={runs} />
      </div>
      <div class="cards narrow">
        {(["project", "model", "tool"] as const).map((by) => (
          <Shares key={by} runs={runs} by={by} measure={measureOf(inLoops)} />
        ))}
      </div>
      <RunTable data={data} inLoops={inLoops} />
      <Footer data={data} />
      <OpenRun runs={runs} details={details} />
    </main>
  );
}

const { report, details }: PackedReport = JSON.parse(document.getElementById("data")?.textContent ?? "");
unpack<ReportData>(report).then((data) => {
  render(<Report data={data} details={details} />, document.body.appendChild(document.createElement("div")));
  if (isFiltered(view.value)) showRuns();
});
