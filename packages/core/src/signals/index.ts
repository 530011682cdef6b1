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

export type SignalName = (typeof SIGNALS)[number]["name"];

export const SIGNAL_NAMES: SignalName[] = SIGNALS.map((signal) => signal.name);
