import type { JSX } from "preact";
import type { RunDetail, RunRow } from "../src/html/report-data.ts";
import { count, describeSpending } from "../src/output/figures.ts";
import { Badge, Finding, Legend, OUTCOMES } from "./labels.tsx";
import { Step, StepLink } from "./step.tsx";
import { Timeline } from "./timeline.tsx";
import { view } from "./view.ts";

/** A run's stops and loops, its timeline, and one step: the one in the address, or else the most telling. */
export function RunSteps({ run, detail }: { run: RunRow; detail: RunDetail }): JSX.Element | null {
  const { steps, stops, loops } = detail;
  const stop = stops.find(({ finding }) => finding.certainty === "proven") ?? stops[0];
  const picked =
    steps.find(({ number }) => number === Number(view.value.step)) ??
    steps.find(({ number, findings }) => (stop ? number === stop.step : findings)) ??
    steps[0];
  if (!picked) return null;
  return (
    <>
      {stop ? <Stop stop={stop} others={stops.filter((other) => other !== stop)} /> : <Badge outcome={run.outcome} />}
      {loops.length > 0 && (
        <ul class="loop-list" aria-label="Loops">
          {loops.map(({ from, to, finding, spent }) => (
            <li key={from}>
              Loop from <StepLink number={from} /> to <StepLink number={to} />:{" "}
              <span class="muted">{describeSpending(spent)}</span>
              <p class="small two-lines">
                <Finding finding={finding} />
              </p>
            </li>
          ))}
        </ul>
      )}
      <Timeline detail={detail} picked={picked} />
      <Legend>
        {loops.length > 0 && (
          <span>
            <i class="loop-line" />
            in a loop
          </span>
        )}
      </Legend>
      <Step step={picked} steps={steps} />
    </>
  );
}

type StopDetail = RunDetail["stops"][number];

function Stop({ stop: { step, finding, after }, others }: { stop: StopDetail; others: StopDetail[] }): JSX.Element {
  const outcome = finding.certainty === "proven" ? "stopped" : "suspected";
  return (
    <section class={`stop is-${outcome}`} aria-label="Stop">
      <h3>
        {OUTCOMES[outcome]} at <StepLink number={step} />
      </h3>
      <p class="small">
        {outcome === "suspected" &&
          "Honest work can look the same, so a live guard would first ask a model to judge it. "}
        {after.steps > 0 && `The run went on for ${describeSpending(after)}. `}
        {others.length > 0 && `${count(others.length, "other stop")}: `}
        {others.map((other, index) => (
          <span key={other.step}>
            <StepLink number={other.step} /> ({other.finding.certainty}){index < others.length - 1 ? ", " : "."}
          </span>
        ))}
      </p>
    </section>
  );
}
