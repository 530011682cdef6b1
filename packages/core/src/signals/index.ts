import { bloat } from "./bloat.ts";
import { complaint } from "./complaint.ts";
import { copies } from "./copies.ts";
import { cycle } from "./cycle.ts";
import { duplicate } from "./duplicate.ts";
import { error } from "./error.ts";
import { failingSteps } from "./failing-steps.ts";
import { flakyService } from "./flaky-service.ts";
import { history } from "./history.ts";
import { noNews } from "./no-news.ts";
import { oscillation } from "./oscillation.ts";
import { repeat } from "./repeat.ts";
import { replanning } from "./replanning.ts";
import { rereading } from "./rereading.ts";
import { reworded } from "./reworded.ts";
import { rewriting } from "./rewriting.ts";
import { runaway } from "./runaway.ts";
import { runawayArgument } from "./runaway-argument.ts";
import { sameReply } from "./same-reply.ts";
import { sameTest } from "./same-test.ts";
import type { Excuse } from "./signal.ts";
import { stall } from "./stall.ts";
import { streak } from "./streak.ts";
import { unmovedCheck } from "./unmoved-check.ts";
import { waiting } from "./waiting.ts";

/** Of two signals that weigh the same, the later one names the finding, so the more specific ones come later. */
export const SIGNALS = [
  noNews,
  sameTest,
  stall,
  reworded,
  replanning,
  rewriting,
  sameReply,
  failingSteps,
  repeat,
  error,
  duplicate,
  unmovedCheck,
  copies,
  streak,
  cycle,
  oscillation,
  history,
  runawayArgument,
  runaway,
  bloat,
  complaint,
] as const;

/** The first that applies to a call is taken. */
export const EXCUSES: readonly Excuse[] = [rereading, flakyService, waiting];

// Left to inference, so that the published types hold the names and nothing of the signals' insides.
export const SIGNAL_NAMES = [...new Set(SIGNALS.map((signal) => signal.name))];

export type SignalName = (typeof SIGNAL_NAMES)[number];
