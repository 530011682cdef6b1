import type { ComponentChildren, JSX } from "preact";
import { type FindingDetail, NOT_RECORDED, type Outcome, type Period, type RunRow } from "../src/html/report-data.ts";
import { MARKS, type Mark } from "../src/output/marks.ts";
import { partsInLoops } from "./amounts.ts";

export const OUTCOMES: Record<Outcome, string> = {
  stopped: "Would be stopped",
  suspected: "Suspected stop",
  reminded: "Would be reminded",
  unread: "Could not be read",
  clear: "No loop",
};

/** Nothing was stopped or reminded in a replay, so the guard's marks are nouns. */
export function markName(mark: Mark["name"]): string {
  return mark === "reminded" ? "reminder" : mark === "stopped" ? "stop" : mark;
}

export function actionName({ action, certainty }: FindingDetail): string {
  if (action === "stop") return certainty === "proven" ? "Stop" : "Suspected stop";
  return { remind: "Reminder", cut: "Cut", refuse: "Refusal" }[action];
}

export function describePeriod({ from, to }: Period): string {
  return from === to ? from : `${from} to ${to}`;
}

/** A run's project and models. Of several models, those that looped come first, and are marked. */
export function factsOf({ project, parts }: RunRow): string[] {
  const looped = new Set(partsInLoops(parts).map(({ model }) => model));
  const models = [...new Set([...looped, ...parts.map(({ model }) => model)])].filter((name) => name !== NOT_RECORDED);
  const named = models.map((model) => (models.length > 1 && looped.has(model) ? `${model} (looped)` : model));
  return [project, named.join(", ")].filter((fact) => fact && fact !== NOT_RECORDED);
}

export function Badge({ outcome }: { outcome: Outcome }): JSX.Element {
  return <span class={`badge is-${outcome}`}>{OUTCOMES[outcome]}</span>;
}

export function Finding({ finding: { certainty, subject, why } }: { finding: FindingDetail }): JSX.Element {
  return (
    <span class="finding">
      <span class={`certainty is-${certainty}`}>{certainty}</span> {why}
      {subject && ": "}
      {subject && <code>{subject}</code>}
    </span>
  );
}

export function Legend({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <p class="legend muted small">
      {MARKS.map(({ name }) => (
        <span key={name}>
          <i class={name} />
          {markName(name)}
        </span>
      ))}
      {children}
    </p>
  );
}

export function Card(props: { title: string; class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`card ${props.class ?? ""}`} aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}
