/** What a step that brought nothing new adds to the count. They were set on real runs: see docs/measurements.md. */
export const WEIGHT = {
  /** An exact replay, with nothing new in between. */
  certain: 1,
  /** The same failure, or the same reply. */
  likely: 0.75,
  /** A known result, reached another way or after learning something. */
  possible: 0.5,
  /** A result that is nearly a known one, or a check after a pause that was too brief. */
  doubtful: 0.4,
  /** Most often an experiment, such as a rerun after a change. */
  faint: 0.25,
  /** With the default ladder: a reminder after 40 unchanged checks, and a stop after about 140. */
  waiting: 1 / 16,
} as const;

/** How long a wait may last with the default ladder. A repeat that may be progress is not stopped any sooner. */
export const STEPS_OF_WAIT = 145;
