import type { ReportData } from "../src/html/report-data.ts";
import { count, describeSpending, percent, whole } from "../src/output/figures.ts";
import type { Measure } from "../src/spending.ts";
import type { Share } from "../src/totals.ts";
import { describeAmount, shareOf } from "./amounts.ts";
import { type Child, card, element } from "./element.ts";

export function header(data: ReportData): HTMLElement {
  const brand = element("p", { class: "brand" }, "unloop scan", data.isRedacted && element("span", {}, "redacted"));
  return element(
    "header",
    {},
    brand,
    element("h1", {}, ...headline(data)),
    element("p", { class: "muted" }, data.scanned),
    data.caveats.length > 0 && element("p", { class: "muted small" }, data.caveats.join(" ")),
  );
}

function headline({ totals, inLoops, measure, runs }: ReportData): Child[] {
  if (totals.loops > 0)
    return [`${count(totals.loops, "loop")} cost `, element("em", {}, describeAmount(inLoops, measure))];
  const judged = runs.length - totals.unreadRuns;
  return [judged > 0 ? `No loops in ${count(judged, "run")}` : "No call could be read"];
}

export function tiles({ totals, spent, inLoops, repeated, runs }: ReportData): HTMLElement {
  const tile = (name: string, figure: string, note: string): HTMLElement =>
    element(
      "div",
      { class: "card" },
      element("dt", {}, name),
      element("dd", { class: "figure" }, figure),
      element("dd", { class: "muted small" }, note),
    );
  return element(
    "dl",
    { class: "tiles" },
    tile("Steps in loops", percent(inLoops.steps, spent.steps), describeSpending(inLoops)),
    tile("Runs with a loop", whole(totals.runsWithLoops), `of ${count(runs.length, "run")}`),
    tile("Would be stopped", whole(totals.stoppedRuns), "runs that kept on looping"),
    tile("Repeated work", percent(repeated.steps, spent.steps), `${count(repeated.steps, "step")} with nothing new`),
  );
}

export function failureList({ failures }: ReportData): Child {
  const items = failures.map(({ runs, times, tool, line, project }) => {
    const facts = [`${count(runs, "run")}, ${count(times, "time")}`, tool, project].filter(Boolean).join(" · ");
    return element("li", {}, element("code", {}, line), element("span", { class: "muted small" }, facts));
  });
  return items.length > 0 && card("Failures that recur most", element("ol", { class: "failures" }, ...items));
}

export function shareList(title: string, shares: Share[], measure: Measure): Child {
  const largest = shares[0];
  if (!largest) return undefined;
  const items = shares.map(({ name, spent }) => {
    const bar = element("span");
    bar.style.width = shareOf(spent, largest.spent, measure);
    return element(
      "li",
      { class: "share", title: `${name}: ${describeSpending(spent)}` },
      element("span", { class: "one-line" }, name),
      element("span", { class: "track" }, bar),
      element("span", { class: "number" }, describeAmount(spent, measure)),
    );
  });
  return card(title, element("ol", { class: "shares" }, ...items));
}

export function footer({ install }: ReportData): HTMLElement {
  const lines = install.flatMap(({ host, line }) => [
    element("p", { class: "muted" }, `To guard ${host}, with $UNLOOP as your clone of unloop:`),
    element("pre", {}, line),
  ]);
  const method =
    "A loop runs from the step where it began to its last stale step. The runs were replayed as they were recorded, " +
    "so this report cannot show how a model would have taken a reminder.";
  return element(
    "footer",
    {},
    lines.length > 0 && card("Stop the next one", ...lines),
    element("p", { class: "muted small" }, method),
  );
}
