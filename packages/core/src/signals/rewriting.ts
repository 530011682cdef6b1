import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** A whole file is written again at once, so nothing can have been learned from the version before. */
export const rewriting: Signal<"stall"> = {
  name: "stall",
  reasons: {
    rewriting: {
      en: {
        label: "one file, written again and again",
        noticed: (tools) => `The same file keeps being written anew (${tools}), with no check in between`,
        advice: "Each write replaces the one before, so try out what is there now.",
      },
      zh: {
        label: "反复重写同一个文件",
        noticed: (tools) => `同一个文件被反复重写（${tools}），其间没有做任何检查`,
        advice: "每次写入都会覆盖上一次的内容，请先验证现有的版本。",
      },
    },
  },

  weighCall({ signature: { edit, args, tool, verbs } }, { recentCalls }) {
    const latest = recentCalls.at(-1);
    // Any argument besides the file and its content may ask for the text to be added to the file.
    const replacesFile = edit !== undefined && edit.from === undefined && args.length === 2 && verbs.includes("write");
    if (!replacesFile || latest?.tool !== tool || latest.editTarget !== edit.target) return undefined;
    return { reason: "rewriting", weight: WEIGHT.faint, sameAsStep: latest.step, remindOnly: true };
  },
};
