import type { AgentEvent } from "../events.ts";
import { type Guard, openGuard } from "../guard.ts";
import { resolveSettings } from "../options/settings.ts";
import type { HistoryEntry } from "../options/types.ts";
import { withDeadline } from "../run/deadline.ts";
import type { Decision } from "../run/decision.ts";
import { readHistory, STORE_DEADLINE_MS, writeHistory } from "../run/history.ts";
import type { AdapterOptions, RunInfo } from "../run/options.ts";
import type { Finding, StuckReport } from "../verdict.ts";

export interface LoopGuardResult {
  stopped: boolean;
  findings: Finding[];
  /** Why the run was stopped or, in `observe` mode, why it would have been. */
  report?: StuckReport;
  /** Present when the model of `escalate` took over. */
  escalated?: true;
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
  /** Ends every wait on the caller's store and callbacks. It should include the host's own timeouts. */
  signal?: AbortSignal | undefined;
}

/** A guard with a history store and `onStuck`. No method throws or rejects. New adapters want `Conversation`. */
export interface GuardedRun extends Guard {
  /** Reads the store, and returns the entries now in force. A run rebuilt later can take them as `history`. */
  loadHistory(): Promise<readonly HistoryEntry[]>;
  /** Puts a stop to `onStuck` and applies the answer. With no answer, the run stops and nothing is remembered. */
  ask(report: StuckReport): Promise<Decision>;
  /** Applies an answer that a person gave some other way. Anything but a decision is a fault, and means stop. */
  decide(answer: unknown): Promise<Decision>;
  /** A person stopped the run. A client that disconnects is not a person. */
  interrupt(): Promise<void>;
  /** What this instance has observed, leaving out what it replayed. */
  result(): LoopGuardResult;
  /** Reports a fault in `where`, unless this run has reported one from there. */
  fault(where: string, error: unknown): void;
}

export function readDecision(answer: unknown): Decision | undefined {
  // An answer that comes over the wire is often the bare choice.
  const { choice = answer, text, automated } = Object(answer);
  if (choice === "allow" || choice === "stop") return { choice };
  if (choice !== "guide" || typeof text !== "string" || !text.trim()) return undefined;
  // A host's dialog may write the guidance itself. Such words lift a stop, but do not allow a refused call again.
  return { choice, text: text.trim(), ...(automated === true && { automated }) };
}

const STOP: Decision = { choice: "stop" };
export const ASK_TIMEOUT_MS = 24 * 60 * 60 * 1000;

/** `options` must have passed `checkAdapterOptions` or `parseOptions`. */
export function createRun<Run extends RunInfo>(options: AdapterOptions<Run>, setup: RunSetup<Run>): GuardedRun {
  const { skipSteps: _, ...run } = openRun(options, setup);
  return run;
}

export interface OpenRun extends GuardedRun {
  /** Counts steps that are not replayed, so that later ones keep their numbers. */
  skipSteps(count: number): void;
}

export function openRun<Run extends RunInfo>(options: AdapterOptions<Run>, setup: RunSetup<Run>): OpenRun {
  const { onVerdict, onError, onStuck, store, scope, askTimeoutMs = ASK_TIMEOUT_MS } = options;
  const { info, now, signal } = setup;
  let liveFindings = 0;
  const settings = resolveSettings({
    ...options,
    onVerdict(verdict) {
      liveFindings++;
      return onVerdict?.(verdict, info);
    },
    onError: onError && ((error) => onError(error, info)),
  });
  const { guard, fault, skipSteps } = openGuard(settings, setup.snapshot, setup.saved);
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
      if (!key) return;
      // The run does not wait out a queue of writes. An abort does not cancel one: an interrupt is what it records.
      const write = writeHistory(store, key, now(), stoppedPatterns, storeFault).catch(storeFault);
      await withDeadline(() => write, STORE_DEADLINE_MS);
    } catch (error) {
      storeFault(error);
    }
  }

  async function decide(answer: unknown): Promise<Decision> {
    if (answer === undefined) return STOP;
    const decision = readDecision(answer);
    if (!decision) {
      fault("the decision", 'expected { choice: "guide", text }, { choice: "allow" } or { choice: "stop" }');
      return STOP;
    }
    await observeAndRemember({ type: "decision", ...decision });
    return decision;
  }

  return {
    ...guard,
    fault,
    skipSteps,
    decide,
    interrupt: () => observeAndRemember({ type: "interrupt" }),
    async ask(report) {
      try {
        return await decide(onStuck && (await withDeadline(() => onStuck(report, info), askTimeoutMs, signal)));
      } catch (error) {
        fault("onStuck", error);
        return STOP;
      }
    },
    async loadHistory() {
      const entries = [...(options.history ?? [])];
      try {
        const key = store && settings.isOn("history") && storeKey();
        if (store && key) {
          const stored = await withDeadline(
            () => readHistory(store, key, now(), storeFault),
            STORE_DEADLINE_MS,
            signal,
          );
          entries.push(...(stored ?? []));
        }
      } catch (error) {
        storeFault(error);
      }
      settings.history = new Set(entries.map((entry) => entry.pattern));
      return entries;
    },
    result() {
      const { findings, report } = guard.status();
      const own = findings.slice(Math.max(0, findings.length - liveFindings));
      return report && own.at(-1)?.action === "stop"
        ? { stopped: true, findings: own, report }
        : { stopped: false, findings: own };
    },
  };
}
