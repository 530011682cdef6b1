import { combine, hashText } from "../signature/hash.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

// Keys into `memory.seen`.
const CONTENT = hashText("content");
const LAST_SWING = hashText("swing");

const EDIT = 1;
const UNDO = 2;

/** The checks that follow an edit belong to its swing. */
const STEPS_PER_SWING = 3;

export const oscillation: Signal<"oscillation"> = {
  name: "oscillation",
  noticed: {
    en: () => "Edits to the same file keep undoing each other",
    zh: () => "对同一个文件的修改不断互相撤销",
  },

  call({ signature: { edit } }, { step, memory: { seen, lastNewStep } }) {
    if (!edit) return undefined;
    const { target, to } = edit;
    const from = edit.from ?? seen.get(combine(target, CONTENT));
    if (edit.from === undefined) seen.set(combine(target, CONTENT), to);
    if (from === undefined || from === to) return undefined;

    const undone = seen.get(combine(target, combine(to, from)));
    seen.set(combine(target, combine(from, to)), undone ? UNDO : EDIT);
    if (undone !== UNDO) return undefined;
    // With something learned between the swings, this may be a patch that is put on and taken off to compare.
    const learned = lastNewStep > (seen.get(LAST_SWING) ?? step);
    seen.set(LAST_SWING, step);
    return { weight: learned ? WEIGHT.possible : WEIGHT.certain };
  },

  step(_, { step, memory }, soFar) {
    const lastSwing = memory.seen.get(LAST_SWING);
    return lastSwing !== undefined && step - lastSwing <= STEPS_PER_SWING ? soFar : undefined;
  },
};
