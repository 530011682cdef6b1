import type { StepEvent } from "../events.ts";
import { type Fault, refusePromise } from "../faults.ts";
import type { CustomSignal } from "../options/types.ts";
import type { Signal } from "./signal.ts";
import type { SignalStates } from "./weigh.ts";

/** A custom signal's findings have the reason `custom:<name>`, which no built-in reason can be taken for. */
export const CUSTOM_PREFIX = "custom:";

interface Kept {
  own: unknown;
  /** The latest step that it found stale, which ties its findings into one loop. */
  lastStaleStep: number | undefined;
}

/**
 * Asks the caller's signals about a step, and returns their answers as signals like the built-in ones. A signal that
 * fails is left out of this step, and keeps its state.
 */
export function askCustomSignals(
  customSignals: readonly CustomSignal[],
  event: StepEvent,
  states: SignalStates,
  fault: Fault,
): Signal[] {
  return customSignals.flatMap((custom) => {
    const name = CUSTOM_PREFIX + custom.name;
    try {
      return answerAsSignal(name, custom, event, states[name] as Kept | undefined);
    } catch (error) {
      fault(`the custom signal ${custom.name}`, error);
      return [];
    }
  });
}

function answerAsSignal(name: string, custom: CustomSignal, event: StepEvent, kept: Kept | undefined): Signal {
  const answer = custom.step(event, copyAsJson(kept?.own));
  refusePromise(answer);
  const { weight = 0, state = kept?.own } = answer ?? {};
  if ((answer != null && typeof answer !== "object") || typeof weight !== "number" || !(weight >= 0 && weight <= 1)) {
    throw new TypeError("step() must return nothing, or { weight, state } with a weight from 0 to 1");
  }
  const own = copyAsJson(state);
  return {
    name,
    reasons: {},
    weighStep: () => (weight > 0 ? { reason: name, weight, sameAsStep: kept?.lastStaleStep } : undefined),
    nextState: ({ number }): Kept => ({ own, lastStaleStep: weight > 0 ? number : kept?.lastStaleStep }),
  };
}

/**
 * The state is then the same live and after a snapshot, and nothing that the signal does to it can spoil the guard's.
 */
function copyAsJson(state: unknown): unknown {
  return state === undefined ? undefined : JSON.parse(JSON.stringify(state));
}
