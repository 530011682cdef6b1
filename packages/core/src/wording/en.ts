import type { Wording } from "./wording.ts";

export const en: Wording = {
  sentence: (noticed, times) => (times === undefined ? `${noticed}.` : `${noticed} (${times} times so far).`),
  list: (items) => items.join(", "),
  join: (sentences) => sentences.join(" "),
  nothingNew: "Several steps have brought nothing new",
  custom: (name) => ({ label: name, noticed: () => `The check "${name}" keeps finding no progress` }),
  judge: {
    label: "a review found no progress",
    noticed: () => "A review of the recent steps found that they do not bring the task closer to done",
  },
  someTool: "a tool",
};
