import type { JSX } from "preact";
import type { ReportData, RunRow } from "../src/html/report-data.ts";
import { count, describeSpending, percent, whole } from "../src/output/figures.ts";
import { measureOf, type Spending } from "../src/spending.ts";
import { describeAmount, describeCoverage } from "./amounts.ts";
import { Card, OUTCOMES } from "./labels.tsx";
import { LinkToRuns } from "./link.tsx";
import { WITH_A_LOOP } from "./select-runs.ts";

interface SummaryProps {
  data: ReportData;
  spent: Spending;
  inLoops: Spending;
}

export function Header({ data, spent, inLoops }: SummaryProps): JSX.Element {
  return (
    <header>
      <p class="brand">unloop scan {data.isRedacted && <span>redacted</span>}</p>
      <Headline data={data} inLoops={inLoops} />
      <p class="muted">
        Scanned{" "}
        <LinkToRuns class="link" to={{}}>
          {count(data.runs.length, "run")}
        </LinkToRuns>{" "}
        {describeDates(data)}: {describeSpending(spent)}.
      </p>
      {data.caveats.length > 0 && <p class="caveats muted small">{data.caveats.join(" ")}</p>}
    </header>
  );
}

function Headline({ data: { runs, hasUnreadFiles }, inLoops }: Omit<SummaryProps, "spent">): JSX.Element {
  const loops = runs.reduce((total, run) => total + run.loops, 0);
  if (loops === 0) {
    const judged = runs.filter(({ outcome }) => outcome !== "unread").length;
    if (judged === 0) return <h1>No run could be judged</h1>;
    const isAll = judged === runs.length && !hasUnreadFiles;
    return <h1>No loops in {isAll ? count(judged, "run") : "what could be read"}</h1>;
  }
  const measure = measureOf(inLoops);
  const coverage = describeCoverage(inLoops, measure);
  return (
    <h1>
      {count(loops, "loop")} {measure === "cost" ? "cost" : "took"} <em>{describeAmount(inLoops, measure)}</em>
      {coverage && <small> {coverage}</small>}
    </h1>
  );
}

/** Such as "from 2026-01-24 to 2026-01-31, 2 of them with no time". */
function describeDates({ runs }: ReportData): string {
  const days = runs.flatMap(({ parts }) => parts.flatMap(({ day }) => day ?? [])).sort();
  if (days.length === 0) return "with no time recorded";
  const period = days[0] === days.at(-1) ? `on ${days[0]}` : `from ${days[0]} to ${days.at(-1)}`;
  const undated = runs.filter(({ started }) => !started).length;
  return undated > 0 ? `${period}, ${whole(undated)} of them with no time` : period;
}

/** Such as "3 pi, 2 codex". */
function describeFormats(runs: RunRow[]): string {
  const formats = [...new Set(runs.map(({ format }) => format))];
  return formats.map((format) => `${whole(runs.filter((run) => run.format === format).length)} ${format}`).join(", ");
}

export function Tiles({ data: { runs }, spent, inLoops }: SummaryProps): JSX.Element {
  const runsThatAre = (wanted: string): string => whole(runs.filter(({ outcome }) => outcome === wanted).length);
  const looped = runs.filter(({ loops }) => loops > 0).length;
  const tiles = [
    [
      "Steps in loops",
      percent(inLoops.steps, spent.steps),
      `${whole(inLoops.steps)} of ${count(spent.steps, "step")}`,
      WITH_A_LOOP,
    ],
    ["Runs with a loop", whole(looped), `of ${count(runs.length, "run")}`, WITH_A_LOOP],
    [OUTCOMES.stopped, runsThatAre("stopped"), "runs with a proven stop", "stopped"],
    ["Suspected stops", runsThatAre("suspected"), "runs that may be honest work", "suspected"],
  ];
  return (
    <section class="tiles" aria-label="Totals">
      {tiles.map(([name, figure, note, verdict]) => (
        <LinkToRuns key={name} class="card" to={{ verdict }}>
          <span class="tile-name">{name}</span> <span class="figure">{figure}</span>{" "}
          <span class="muted small">{note}</span>
        </LinkToRuns>
      ))}
    </section>
  );
}

export function Footer({ data: { install, asides, runs } }: { data: ReportData }): JSX.Element {
  return (
    <footer>
      {install.length > 0 && (
        <Card title="Stop the next one" class="install">
          {install.map(({ host, line }) => (
            <div key={host}>
              <p class="muted small">To guard {host}, with $UNLOOP as your clone of unloop:</p>
              <pre>{line}</pre>
            </div>
          ))}
        </Card>
      )}
      <dl class="method muted small">
        <div>
          <dt>What is counted</dt>
          <dd>
            A step is one model response, and a stale step brings nothing new. A loop runs from the step where it began
            to its last stale step. {asides.join(" ")} Runs by format: {describeFormats(runs)}.
          </dd>
        </div>
        <div>
          <dt>Proven or suspected</dt>
          <dd>
            A finding is proven when a call keeps failing in the same way, text runs away, or a limit is broken. Any
            other is suspected, since honest work can look the same.
          </dd>
        </div>
        <div>
          <dt>What a replay cannot show</dt>
          <dd>
            How a model would have taken a reminder, and whether a suspected stop would have stood: a live guard first
            asks a model to judge it. Times are those of the computer that scanned.
          </dd>
        </div>
      </dl>
    </footer>
  );
}
