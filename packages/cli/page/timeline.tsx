import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RunDetail, StepDetail } from "../src/html/report-data.ts";
import { indexAfter } from "./arrow-keys.ts";
import { stepName, viewOfStep } from "./step.tsx";
import { go, view } from "./view.ts";

/** A cell for each step. It is one stop for Tab, and the arrow keys move along it. */
export function Timeline({ detail, picked }: { detail: RunDetail; picked: StepDetail }): JSX.Element {
  const { steps, loops } = detail;
  const grid = useRef<HTMLDivElement>(null);
  const index = steps.indexOf(picked);

  useLayoutEffect(() => {
    const [box, cell] = [grid.current, grid.current?.querySelectorAll("button")[index]];
    if (!box || !cell) return;
    // Only the timeline is scrolled, so that a run opens at its title.
    cell.focus({ preventScroll: true });
    const top = cell.offsetTop - box.scrollTop;
    if (top < 0 || top + cell.offsetHeight > box.clientHeight) box.scrollTop += top - box.clientHeight / 2;
  }, [index]);

  function move(event: TargetedKeyboardEvent<HTMLElement>): void {
    const perRow = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const next = steps[indexAfter(event, index, steps.length, perRow) ?? -1];
    if (!next) return;
    // Browsers limit how often the address may change, so a key that is held down changes it when it is let go.
    if (event.repeat) view.value = viewOfStep(next.number);
    else go(viewOfStep(next.number), "replace");
  }

  return (
    <div
      ref={grid}
      class="timeline"
      role="toolbar"
      aria-label="Timeline"
      onKeyDown={move}
      onKeyUp={() => go(view.value, "replace")}
    >
      {steps.map((step) => {
        const { number, mark } = step;
        const isInLoop = loops.some(({ from, to }) => number >= from && number <= to);
        return (
          <button
            key={number}
            type="button"
            class={isInLoop ? `${mark} in-loop` : mark}
            aria-label={stepName(step)}
            aria-current={step === picked ? "step" : undefined}
            tabIndex={step === picked ? 0 : -1}
            onClick={() => go(viewOfStep(number), "replace")}
          >
            {number}
          </button>
        );
      })}
    </div>
  );
}
