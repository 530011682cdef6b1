import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RunDetail, RunRow } from "../src/html/report-data.ts";
import { describeSpending } from "../src/output/figures.ts";
import { spentOn } from "./amounts.ts";
import { factsOf } from "./labels.tsx";
import { Link } from "./link.tsx";
import { RunSteps } from "./run-steps.tsx";
import { unpack } from "./unpack.ts";
import { go, tableView, view } from "./view.ts";

/** The run that the address names, over the page. `details` are those of `PackedReport`. */
export function OpenRun({ runs, details }: { runs: RunRow[]; details: string[] }): JSX.Element | null {
  const { run: key } = view.value;
  if (!key) return null;
  const index = runs.findIndex((run) => run.key === key);
  const [run, packed] = [runs[index], details[index]];
  if (run && packed) return <Run key={key} run={run} packed={packed} />;
  return (
    <Panel title="No such run">
      <p>This report has no run “{key}”. The link may have been made for another report.</p>
    </Panel>
  );
}

function Run({ run, packed }: { run: RunRow; packed: string }): JSX.Element {
  const [detail, setDetail] = useState<RunDetail>();
  useEffect(() => void unpack<RunDetail>(packed).then(setDetail), [packed]);
  const facts = [run.started ?? "no time", ...factsOf(run), describeSpending(spentOn(run.parts))];
  const source = [`Run ${run.id}`, run.format, run.file !== run.id && run.file !== "-" && run.file];
  return (
    <Panel title={run.title}>
      <p class="muted small">{facts.join(" · ")}</p>
      {run.unread && <p>A loop here could be missed: {run.unread}.</p>}
      {detail && <RunSteps run={run} detail={detail} />}
      {detail?.isShortened && (
        <p class="muted small">This run's text was cut to keep the report small. A report on fewer runs has more.</p>
      )}
      {run.preamble && <p class="muted small">Like others, the prompt begins: “{run.preamble}”</p>}
      <p class="muted small">{source.filter(Boolean).join(" · ")}</p>
    </Panel>
  );
}

function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOnBackdrop = useRef(false);
  useLayoutEffect(() => {
    const [shown, titleOfPage] = [dialog.current, document.title];
    document.title = `${title} · ${titleOfPage}`;
    shown?.showModal();
    return () => {
      document.title = titleOfPage;
      // Closing gives the focus back, which only removing it would not.
      shown?.close();
    };
  }, [title]);

  // The content fills the dialog, so a press on the dialog itself is one on its backdrop. The click alone would not
  // do: the end of a selection that is dragged out is one, and so is the second half of the double click that opened it.
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && !currentTarget.open && go(tableView.value)}
      onMouseDown={({ target, detail }) => (isPressOnBackdrop.current = target === dialog.current && detail <= 1)}
      onClick={({ target }) => isPressOnBackdrop.current && target === dialog.current && go(tableView.value)}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <Link class="control" to={tableView.value}>
            Close
          </Link>
        </header>
        {children}
      </div>
    </dialog>
  );
}
