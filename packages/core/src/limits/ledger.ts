import type { PendingCall, ToolCall } from "../events.ts";
import type { Fault } from "../faults.ts";
import { MAX_COMMAND_CHARS } from "../options/commands.ts";
import { withParsedArguments } from "../options/json-arguments.ts";
import type { Settings } from "../options/settings.ts";
import { asksForChange, isShellCall, madeChange } from "./changes.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { effectOf } from "./success.ts";

/**
 * The calls that have a `maxIdentical`, since a person last wrote, by fingerprint. Plain JSON. It never forgets one to
 * save space. An older snapshot lacks the optional fields.
 */
export interface Ledger {
  /** How often each call has succeeded, or may have. */
  succeeded: Record<string, number>;
  /** The calls whose latest result left doubt. */
  doubtful?: Record<string, true>;
  /** The calls allowed in the step that is under way: for each fingerprint, their ids, or "" for a call without one. */
  running: Record<string, string[]>;
  /** Each call's refusals since a person last answered a stop. */
  refused: Record<string, Refusals>;
  /** How many of the latest steps held nothing but refused calls. */
  refusedInARow: number;
  /** The shell commands among `succeeded`, which the next change takes out of it. */
  commands?: string[];
  /** The fingerprint of a change that was allowed in the step under way, or "" if it has no limit. */
  changing?: string | undefined;
}

interface Refusals {
  /** Copies inside one step count once, since the model had not yet been told. */
  steps: number;
  calls: number;
  sinceStep: number;
}

/** Why a call must not run. */
export type Obstacle =
  | { kind: "succeeded" | "doubtful" | "running"; copies: number; refusals: Refusals | undefined }
  | { kind: "incomparable"; cause: unknown };

export interface RefusedCall {
  call: ToolCall;
  refusals: Refusals;
}

interface Limit {
  fingerprint: string;
  max: number;
}

/** A tool may change its arguments as it runs. These are their fingerprints from before it did, for each step's `running`. */
const checkedInputs = new WeakMap<Ledger["running"], Map<unknown, string>>();

export function createLedger(): Ledger {
  return { succeeded: {}, running: {}, refused: {}, refusedInARow: 0 };
}

/** Returns why the call must be refused, or else holds a place for it until its step is recorded. */
export function checkCall(ledger: Ledger, given: PendingCall, settings: Settings, fault: Fault): Obstacle | undefined {
  const call = withParsedArguments(given);
  let limit: Limit | undefined;
  try {
    limit = limitOf(call, settings, fault);
  } catch (cause) {
    return { kind: "incomparable", cause };
  }
  if (limit) {
    const { fingerprint, max } = limit;
    const running = ledger.running[fingerprint] ?? [];
    if (call.id && running.includes(call.id)) return undefined;
    const followsChange = ledger.changing !== undefined && ledger.changing !== fingerprint && isShellCall(call);
    // The ledger of an older snapshot knows arguments that came as JSON text by that text.
    const asText = call === given ? undefined : fingerprintOf(given.tool, given.input, undefined, () => {});
    const done = followsChange ? 0 : (ledger.succeeded[fingerprint] ?? 0) + (ledger.succeeded[asText ?? ""] ?? 0);
    if (done + running.length >= max) {
      const kind = running.length > 0 ? "running" : ledger.doubtful?.[fingerprint] ? "doubtful" : "succeeded";
      return { kind, copies: done + running.length, refusals: ledger.refused[fingerprint] };
    }
    ledger.running[fingerprint] = [...running, call.id ?? ""];
    if (typeof call.input === "object" && call.input !== null) {
      const inputs = checkedInputs.get(ledger.running) ?? new Map<unknown, string>();
      checkedInputs.set(ledger.running, inputs.set(call.input, fingerprint));
    }
  }
  // A step may commit and then push, and the push is checked before the commit's result is known.
  if (ledger.commands?.length && ledger.changing === undefined && asksForChange(call)) {
    ledger.changing = limit?.fingerprint ?? "";
  }
  return undefined;
}

/**
 * Counts a step's successes and refusals, and returns its refused calls. One unreadable call does not hide the others.
 */
export function recordStep(
  ledger: Ledger,
  { number, calls }: { number: number; calls: ToolCall[] },
  settings: Settings,
  fault: Fault,
): RefusedCall[] {
  const fingerprintAtCheck = checkedFingerprints(ledger);
  ledger.running = {};
  ledger.changing = undefined;
  const refused: RefusedCall[] = [];
  for (const call of calls.flatMap((outer) => [...(outer?.nested ?? []), outer])) {
    try {
      const refusals = recordCall(ledger, { call, step: number, atCheck: fingerprintAtCheck(call) }, settings, fault);
      if (refusals) refused.push({ call, refusals });
    } catch (error) {
      fault(typeof call?.tool === "string" ? "maxIdentical" : "an event", error);
    }
  }
  for (const refusals of new Set(refused.map((each) => each.refusals))) refusals.steps++;
  if (calls.length > 0) ledger.refusedInARow = areAllRefused(calls, refused) ? ledger.refusedInARow + 1 : 0;
  return refused;
}

export function areAllRefused(calls: ToolCall[], refused: RefusedCall[]): boolean {
  const refusedCalls = new Set(refused.map(({ call }) => call));
  return calls.length > 0 && calls.every((call) => refusedCalls.has(call));
}

/** Finds what a call's fingerprint was when it was allowed: by its very input, or else by an id that no other shares. */
function checkedFingerprints({ running }: Ledger): (call: ToolCall) => string | undefined {
  const byInput = checkedInputs.get(running);
  const byId = new Map<string, string | undefined>();
  for (const [fingerprint, ids] of Object.entries(running)) {
    for (const id of ids) byId.set(id, byId.has(id) ? undefined : fingerprint);
  }
  return ({ input, id }) => byInput?.get(input) ?? (id ? byId.get(id) : undefined);
}

function recordCall(
  ledger: Ledger,
  { call, step, atCheck }: { call: ToolCall; step: number; atCheck: string | undefined },
  settings: Settings,
  fault: Fault,
): Refusals | undefined {
  if (call.output === undefined) return undefined;
  const limit = comparableLimitOf(call, settings, fault);
  // Saved messages do not mark a refusal. But a call over its limit cannot have run, so its error is one.
  const isOverLimit = limit && (ledger.succeeded[atCheck ?? limit.fingerprint] ?? 0) >= limit.max;
  if (limit && (call.refused ?? (call.isError && isOverLimit && settings.mode !== "observe"))) {
    const refusals = ledger.refused[limit.fingerprint] ?? { steps: 0, calls: 0, sinceStep: step };
    ledger.refused[limit.fingerprint] = refusals;
    refusals.calls++;
    return refusals;
  }

  // The model may ask again in either form: as it did, or as the tool left the arguments in its messages.
  const fingerprints = [...new Set([atCheck, limit?.fingerprint])].filter((each) => each !== undefined);
  if (ledger.commands?.length && madeChange(call)) forgetCommands(ledger, fingerprints);
  if (fingerprints.length > 0 && !call.refused) recordEffect(ledger, call, fingerprints);
  return undefined;
}

function recordEffect(ledger: Ledger, call: ToolCall, fingerprints: string[]): void {
  const effect = effectOf(call);
  if (effect === "failed") return;
  for (const fingerprint of fingerprints) {
    const before = ledger.succeeded[fingerprint] ?? 0;
    ledger.succeeded[fingerprint] = before + 1;
    if (effect === "doubtful") ledger.doubtful = Object.assign(ledger.doubtful ?? {}, { [fingerprint]: true });
    else delete ledger.doubtful?.[fingerprint];
    if (before === 0 && isShellCall(call)) {
      ledger.commands ??= [];
      ledger.commands.push(fingerprint);
    }
  }
}

/** `own` stays: `git commit -a && git push` is no reason to run that same line again. */
function forgetCommands(ledger: Ledger, own: string[]): void {
  const { commands = [] } = ledger;
  for (const fingerprint of commands.filter((each) => !own.includes(each))) {
    delete ledger.succeeded[fingerprint];
    delete ledger.doubtful?.[fingerprint];
    delete ledger.refused[fingerprint];
  }
  ledger.commands = commands.filter((each) => own.includes(each));
}

function comparableLimitOf(call: ToolCall, settings: Settings, fault: Fault): Limit | undefined {
  if (typeof call.tool !== "string") throw new TypeError("a call's tool must be a string");
  try {
    return limitOf(call, settings, fault);
  } catch (error) {
    fault("maxIdentical", error);
    return undefined;
  }
}

/** Throws if the call has a limit, or may have one, and cannot be compared with others. */
function limitOf(call: PendingCall, settings: Settings, fault: Fault): Limit | undefined {
  if (settings.unreadablePatterns(call).some(({ maxIdentical }) => maxIdentical !== undefined)) {
    throw new RangeError(`its command is longer than ${MAX_COMMAND_CHARS} characters`);
  }
  const { maxIdentical, ignoreArguments } = settings.forAnyCall(call);
  if (maxIdentical === undefined) return undefined;
  const fingerprint = fingerprintOf(call.tool, call.input, ignoreArguments, () =>
    fault("maxIdentical", "arguments hold a function or a class without toJSON, and are compared by what it shows"),
  );
  return { fingerprint, max: maxIdentical };
}
