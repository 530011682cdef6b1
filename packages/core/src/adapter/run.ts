import * as v from "valibot";
import type { AgentEvent } from "../events.ts";
import { type Guard, openGuard } from "../guard.ts";
import type { HistoryEntry } from "../options.ts";
import { resolveSettings } from "../settings.ts";
import type { Finding, StuckReport } from "../verdict.ts";
import { readHistory, writeHistory } from "./history.ts";
import type { AdapterOptions, Decision, RunInfo } from "./options.ts";

export interface LoopGuardResult {
  stopped: boolean;
  findings: Finding[];
  report?: StuckReport;
}

export interface RunSetup<Run extends RunInfo> {
  /** Passed to the caller's callbacks. */
  info: Run;
  /** The host's clock, such as `Date.now`. */
  now: () => number;
  snapshot?: unknown;
  /** The conversation so far. It is replayed after the snapshot, without callbacks. */
  saved?: Iterable<AgentEvent> | undefined;
  /** For a host that cannot go on after a cut: the first cut is a stop, with a report. */
  cutsStop?: boolean | undefined;
}

/** A guard with what every adapter adds to it. No method throws or rejects. */
export interface GuardedRun extends Guard {
  /** Reads the store, and returns the entries now in force. A run rebuilt later can take them as `history`. */
  loadHistory(): Promise<readonly HistoryEntry[]>;
  /** Puts a stop to `onStuck` and applies the answer. With no answer, the run stops and nothing is remembered. */
  ask(report: StuckReport): Promise<Decision>;
  /** Applies an answer that a person gave some other way. Anything but a decision is a fault, and means stop. */
  decide(answer: unknown): Promise<Decision>;
  /** A person stopped the run. A client that disconnects is not a person. */
  interrupt(): Promise<void>;
  /** What happened after `afterStep`. Default: what this instance has observed. */
  result(afterStep?: number): LoopGuardResult;
  /** Reports a fault in `where`, unless this run has reported one from there. */
  fault(where: string, error: unknown): void;
}

const decisionSchema = v.pipe(
  v.unknown(),
  // An answer that comes over the wire is often the bare choice.
  v.transform((answer): unknown => (typeof answer === "string" ? { choice: answer } : answer)),
  v.union([
    v.object({ choice: v.literal("guide"), text: v.pipe(v.string(), v.trim(), v.nonEmpty()) }),
    v.object({ choice: v.picklist(["allow", "stop"]) }),
  ]),
);

const STOP: Decision = { choice: "stop" };

/** `options` must have passed `checkAdapterOptions` or `parseOptions`. */
export function createRun<Run extends RunInfo>(options: AdapterOptions<Run>, setup: RunSetup<Run>): GuardedRun {
  const { onVerdict, onError, onStuck, store, scope } = options;
  const { info, now } = setup;
  const settings = resolveSettings({
    ...options,
    onVerdict: onVerdict && ((verdict) => onVerdict(verdict, info)),
    onError: onError && ((error) => onError(error, info)),
  });
  const { guard, replay, fault, liveFindings } = openGuard(settings, setup.snapshot);
  replay(setup.saved ?? []);
  settings.cutsStop = setup.cutsStop;
  const storeFault = (error: unknown): void => fault("the history store", error);

  function storeKey(): string | undefined {
    const name = typeof scope === "function" ? scope(info) : scope;
    return name ? `unloop:${name}` : undefined;
  }

  async function observeAndRemember(event: AgentEvent): Promise<void> {
    guard.observe(event);
    const { stoppedPatterns } = guard.status();
    if (!store || stoppedPatterns.length === 0 || !settings.isOn("history")) return;
    try {
      const key = storeKey();
      if (key) await writeHistory(store, key, now(), stoppedPatterns, storeFault);
    } catch (error) {
      storeFault(error);
    }
  }

  async function decide(answer: unknown): Promise<Decision> {
    if (answer === undefined) return STOP;
    const parsed = v.safeParse(decisionSchema, answer);
    if (!parsed.success) {
      fault("the decision", 'expected { choice: "guide", text }, { choice: "allow" } or { choice: "stop" }');
      return STOP;
    }
    const decision = parsed.output as Decision;
    await observeAndRemember({ type: "decision", ...decision });
    return decision;
  }

  return {
    ...guard,
    fault,
    decide,
    interrupt: () => observeAndRemember({ type: "interrupt" }),
    async ask(report) {
      try {
        return await decide(await onStuck?.(report, info));
      } catch (error) {
        fault("onStuck", error);
        return STOP;
      }
    },
    async loadHistory() {
      const entries = [...(options.history ?? [])];
      try {
        const key = store && settings.isOn("history") && storeKey();
        if (store && key) entries.push(...(await readHistory(store, key, now(), storeFault)));
      } catch (error) {
        storeFault(error);
      }
      settings.history = new Set(entries.map((entry) => entry.pattern));
      return entries;
    },
    result(afterStep) {
      const { findings, report } = guard.status();
      const own =
        afterStep === undefined
          ? findings.slice(Math.max(0, findings.length - liveFindings()))
          : findings.filter((finding) => finding.step > afterStep);
      return report && own.at(-1)?.action === "stop"
        ? { stopped: true, findings: own, report }
        : { stopped: false, findings: own };
    },
  };
}
