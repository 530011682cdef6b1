import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** A call or a failure that a person stopped in an earlier run comes a second time. */
export const history: Signal<"history"> = {
  name: "history",
  reasons: {
    "stopped-before": {
      en: {
        label: "a pattern that was stopped before",
        noticed: (tools) => `Calls to ${tools} are repeating a pattern that the user stopped before`,
      },
      zh: { label: "此前被停止过的做法", noticed: (tools) => `对 ${tools} 的调用在重复用户此前停止过的做法` },
    },
  },

  weighCall(call, { last }) {
    const isNewReceipt = call.signature.intent === "act" && call.onlyNumbersChanged;
    const earlier = call.replay ?? call.sameFailure ?? (isNewReceipt ? call.sameCall : undefined);
    // A rerun after a change is an experiment, whatever happened in another run.
    if (!earlier || (call.replay && earlier.step < last.change) || !call.wasStoppedBefore()) return undefined;
    const { step, times } = earlier;
    return { reason: "stopped-before", weight: WEIGHT.certain, urgent: true, sameAsStep: step, times: times + 1 };
  },
};
