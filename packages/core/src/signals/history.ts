import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** A hash as it is stored in a history. */
export function patternOf(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export const history: Signal<"history"> = {
  name: "history",
  noticed: {
    en: (tools) => `Calls to ${tools} are repeating a pattern that the user stopped before`,
    zh: (tools) => `对 ${tools} 的调用在重复用户此前停止过的做法`,
  },

  step({ calls }, { memory, settings }, soFar) {
    if (!soFar || soFar.patient || soFar.weight === 0 || settings.history.size === 0) return undefined;
    const known = (hash: number | undefined): boolean => hash !== undefined && settings.history.has(patternOf(hash));
    const resembles = calls.some(({ signature: { call, failure }, replayOf }) =>
      // A rerun after a change is an experiment, whatever happened in another session.
      replayOf > 0
        ? replayOf >= memory.lastChangeStep && (known(call) || known(failure))
        : known(failure) || known(call),
    );
    return resembles ? { ...soFar, weight: Math.max(WEIGHT.certain, soFar.weight), urgent: true } : undefined;
  },
};
