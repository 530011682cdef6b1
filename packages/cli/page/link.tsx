import type { ComponentProps, JSX } from "preact";
import { addressOf, go, type View } from "./view.ts";

export const RUNS_ID = "runs";

interface LinkProps extends Pick<ComponentProps<"a">, "children" | "class" | "tabIndex" | "aria-label"> {
  to: View;
  onFollow?: () => void;
}

/** A real link, so that it can be copied or opened in another tab. */
export function Link({ to, onFollow, ...attributes }: LinkProps): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // The second click of a double click lands on whatever the first one has put under the pointer.
    if (event.detail > 1) return;
    go(to);
    onFollow?.();
  }
  return <a {...attributes} href={addressOf(to)} onClick={follow} />;
}

/** Leads from a figure to the runs that add up to it. */
export function LinkToRuns(props: Omit<LinkProps, "onFollow">): JSX.Element {
  // The table is redrawn first, since the page may be too short to scroll until then.
  return <Link {...props} onFollow={() => requestAnimationFrame(showRuns)} />;
}

export function showRuns(): void {
  const runs = document.getElementById(RUNS_ID);
  runs?.focus({ preventScroll: true });
  runs?.scrollIntoView();
}
