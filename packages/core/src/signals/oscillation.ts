import type { Edit } from "../signature/edit.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

interface PastEdit extends Edit {
  step: number;
  /** How many edits before it, each undoing the one before, led up to it. */
  swings: number;
}

const MAX_EDITS = 16;
/** One undo is a revert. An undo of that is an oscillation. */
const MIN_SWINGS = 2;

/** Edits keep undoing each other. The state is the latest edits. */
export const oscillation: Signal<"oscillation", PastEdit[]> = {
  name: "oscillation",
  reasons: {
    "edits-undone": {
      help: "oscillation",
      en: {
        label: "edits that undo each other",
        noticed: () => "Edits to the same file keep undoing each other",
        advice: "Both versions have been tried, so look for one that meets both needs.",
      },
      zh: {
        label: "互相撤销的修改",
        noticed: () => "对同一个文件的修改不断互相撤销",
        advice: "两个版本都已经试过，请寻找能同时满足两方面要求的写法。",
      },
    },
  },

  weighCall({ signature }, { number, last }, edits = []) {
    if (!signature.edit) return undefined;
    const lastSwing = edits.findLast(({ swings }) => swings >= MIN_SWINGS);
    const undone = undoneBy(signature.edit, edits);
    if (!undone || undone.swings + 1 < MIN_SWINGS) return undefined;
    // With something learned between the swings, this may be a patch that is put on and taken off to compare.
    const learned = last.news > (lastSwing?.step ?? number);
    return { reason: "edits-undone", weight: learned ? WEIGHT.possible : WEIGHT.certain, sameAsStep: undone.step };
  },

  nextState({ calls, number }, before) {
    let edits = before;
    for (const { edit } of calls.map(({ signature }) => signature)) {
      if (!edit) continue;
      const undone = undoneBy(edit, edits ?? []);
      const from = contentBefore(edit, edits ?? []);
      const made = {
        ...edit,
        ...(from !== undefined && { from }),
        step: number,
        swings: undone ? undone.swings + 1 : 0,
      };
      edits = [...(edits ?? []), made].slice(-MAX_EDITS);
    }
    return edits;
  },
};

/** A call that writes a whole file replaces what the last one wrote. */
function contentBefore({ target, from }: Edit, edits: PastEdit[]): number | undefined {
  return from ?? edits.findLast((past) => past.target === target)?.to;
}

function undoneBy(edit: Edit, edits: PastEdit[]): PastEdit | undefined {
  const from = contentBefore(edit, edits);
  if (from === edit.to) return undefined;
  return edits.findLast((past) => past.target === edit.target && past.from === edit.to && past.to === from);
}
