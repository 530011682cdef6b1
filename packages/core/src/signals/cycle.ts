import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

export const MAX_PERIOD = 64;

export const cycle: Signal<"cycle"> = {
  name: "cycle",
  noticed: {
    en: (tools) => `The same steps (${tools}) keep coming round with the same results`,
    zh: (tools) => `同样的步骤（${tools}）不断循环，没有带来新信息`,
  },

  step({ calls, hash }, { memory: { recentSteps } }, soFar) {
    if (calls.length === 0 || soFar?.patient || soFar?.weight === 0 || !recentSteps.includes(hash)) return undefined;
    const { period, repeated } = longestEcho([...recentSteps, hash]);
    if (period < 2 || repeated < 2) return undefined;
    // Until a whole round has come again, this may be a routine that is rerun on something new.
    if (repeated < period) return soFar;
    return { weight: Math.max(WEIGHT.certain, soFar?.weight ?? 0), count: 1 + repeated };
  },
};

/** The period at which the most steps in a row, up to the last, equal the step that far before them. */
function longestEcho(steps: number[]): { period: number; repeated: number } {
  const best = { period: 0, repeated: 0 };
  const last = steps.length - 1;
  for (let period = 1; period <= Math.min(MAX_PERIOD, last); period++) {
    let repeated = 0;
    while (period + repeated <= last && steps[last - repeated] === steps[last - repeated - period]) repeated++;
    if (repeated > best.repeated) Object.assign(best, { period, repeated });
  }
  return best;
}
