import type { CallFacts } from "../memory/facts.ts";
import type { Signal } from "./signal.ts";

const MIN_COPIES = 3;

/** One step holds many copies of a call. They count one by one, if they are most of the step. */
export const copies: Signal<"repeat"> = {
  name: "repeat",
  reasons: {
    "copies-in-one-step": {
      en: {
        label: "many copies of a call in one step",
        noticed: (tools) => `The same call to ${tools} was made over and over in one step`,
        advice: "One call is enough.",
      },
      zh: {
        label: "一个步骤中多次发出同一调用",
        noticed: (tools) => `在一个步骤中反复发出了对 ${tools} 的同一个调用`,
        advice: "调用一次就够了。",
      },
    },
  },

  weighStep({ calls }) {
    if (calls.length < MIN_COPIES) return undefined;
    const groups = new Map<number, CallFacts[]>();
    for (const call of calls.filter(({ rules }) => rules.compareResults)) {
      const { intent, replay, call: hash } = call.signature;
      // Copies of an action differ in their receipts.
      const key = intent === "act" ? hash : replay;
      const group = groups.get(key) ?? [];
      group.push(call);
      groups.set(key, group);
    }
    const largest = [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
    if (largest.length < MIN_COPIES || 2 * groups.size > calls.length) return undefined;
    const before = largest[0]?.sameCall;
    const weight = before ? largest.length : largest.length - 1;
    const remindOnly = largest.some(({ signature }) => signature.replay !== largest[0]?.signature.replay);
    return { reason: "copies-in-one-step", weight, remindOnly, sameAsStep: before?.step, times: largest.length };
  },
};
