import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** The plan is rewritten step after step, and no work is done in between. */
export const replanning: Signal<"stall"> = {
  name: "stall",
  reasons: {
    replanning: {
      en: {
        label: "planning instead of working",
        noticed: (tools) => `The plan keeps being rewritten (${tools}), with no work in between`,
        advice: "The plan is good enough, so carry out its first open item.",
      },
      zh: {
        label: "只改计划，不做事",
        noticed: (tools) => `计划被反复改写（${tools}），其间没有做任何实际工作`,
        advice: "计划已经够用，请着手完成其中第一项未完成的工作。",
      },
    },
  },

  weighCall({ signature }, { recentCalls }) {
    const latest = recentCalls.at(-1);
    if (signature.intent !== "plan" || signature.failure || latest?.tool !== signature.tool) return undefined;
    return { reason: "replanning", weight: WEIGHT.possible, sameAsStep: latest.step, remindOnly: true };
  },
};
