import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { ReportData } from "../src/html/report-data.ts";
import { compareText, type Order } from "./columns.ts";
import { describePeriod, OUTCOMES } from "./labels.tsx";
import { Link, showRuns } from "./link.tsx";
import { NO_TIME, WITH_A_LOOP } from "./select-runs.ts";
import { go, isFiltered, tableView, type View } from "./view.ts";

type Choice = [value: string, name: string];

/** Another filter or order starts again from the first rows. */
export function changed(changes: View): View {
  return { ...tableView.value, rows: undefined, ...changes };
}

interface FiltersProps {
  data: ReportData;
  orders: Order[];
  order: Order;
}

export function Filters({ data, orders, order }: FiltersProps): JSX.Element {
  const { verdicts, projects, models } = useMemo(() => choicesIn(data), [data]);
  const { verdict, project, model } = tableView.value;
  return (
    <search class="filters">
      <Search />
      <Select label="Verdict" field="verdict" value={verdict} choices={[["", "All runs"], ...verdicts]} />
      {(project || projects.length > 1) && (
        <Select label="Project" field="project" value={project} choices={[["", "All projects"], ...projects]} />
      )}
      {(model || models.length > 1) && (
        <Select label="Model" field="model" value={model} choices={[["", "All models"], ...models]} />
      )}
      <Select label="Sort by" field="sort" value={order.key} choices={orders.map(({ key, name }) => [key, name])} />
      {isFiltered(tableView.value) && <Chips data={data} />}
    </search>
  );
}

function choicesIn({ runs }: ReportData): Record<"verdicts" | "projects" | "models", Choice[]> {
  const distinct = (names: string[]): Choice[] => [...new Set(names)].sort(compareText).map((name) => [name, name]);
  const hasUnread = runs.some(({ outcome }) => outcome === "unread");
  return {
    verdicts: [
      [WITH_A_LOOP, "With a loop"],
      ...Object.entries(OUTCOMES).filter(([key]) => key !== "unread" || hasUnread),
    ],
    projects: distinct(runs.map(({ project }) => project)),
    models: distinct(runs.flatMap(({ parts }) => parts.map(({ model }) => model))),
  };
}

/** A search is one entry in the history, however many letters it has. */
function Search(): JSX.Element {
  const isTyping = useRef(false);
  const { search = "" } = tableView.value;
  return (
    <input
      type="search"
      class="control"
      aria-label="Search"
      placeholder="Search prompts, failures and ids"
      value={search}
      onInput={({ currentTarget: { value } }) => {
        go(changed({ search: value }), isTyping.current && search && value ? "replace" : "push");
        isTyping.current = true;
      }}
      onChange={() => (isTyping.current = false)}
    />
  );
}

interface SelectProps {
  label: string;
  field: keyof View;
  value: string | undefined;
  choices: Choice[];
}

function Select({ label, field, value = "", choices }: SelectProps): JSX.Element {
  // A link that was made for another report may ask for something that this one lacks.
  const all: Choice[] = choices.some(([choice]) => choice === value) ? choices : [...choices, [value, value]];
  return (
    <select
      class={`control by-${field}`}
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => go(changed({ [field]: currentTarget.value }))}
    >
      {all.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** The filters that only a figure can set, each with a way to drop it. */
function Chips({ data: { runs, periods } }: { data: ReportData }): JSX.Element {
  const { failure, tool, period, sort } = tableView.value;
  const line = failure && runs.flatMap(({ failures }) => failures).find(({ kind }) => kind === failure)?.line;
  const days = periods.find(({ from }) => from === period);
  const chips: [keyof View, string | undefined][] = [
    ["failure", failure && `Failure: ${line ?? failure}`],
    ["tool", tool && `Tool: ${tool}`],
    ["period", period === NO_TIME ? "No time recorded" : days ? describePeriod(days) : period],
  ];
  // A link that removes itself would leave the focus nowhere.
  return (
    <p class="chips small">
      {chips.map(
        ([field, name]) =>
          name && (
            <Link
              key={field}
              class="chip"
              aria-label={`Remove the filter ${name}`}
              to={changed({ [field]: undefined })}
              onFollow={showRuns}
            >
              <span class="one-line">{name}</span> ×
            </Link>
          ),
      )}
      <Link class="link" to={{ sort }} onFollow={showRuns}>
        Clear filters
      </Link>
    </p>
  );
}
