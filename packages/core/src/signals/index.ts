import { bloat } from "./bloat.ts";
import { cycle } from "./cycle.ts";
import { error } from "./error.ts";
import { history } from "./history.ts";
import { oscillation } from "./oscillation.ts";
import { repeat } from "./repeat.ts";
import { runaway } from "./runaway.ts";
import { stall } from "./stall.ts";

/** Later signals say more about a step than earlier ones, so they have the last word and win ties. */
export const SIGNALS = [stall, error, repeat, cycle, oscillation, history, runaway, bloat] as const;

// Left to inference, so that the published types hold the names and nothing of the signals' insides.
export const SIGNAL_NAMES = SIGNALS.map((signal) => signal.name);

export type SignalName = (typeof SIGNAL_NAMES)[number];
