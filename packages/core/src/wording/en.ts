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
  ask: {
    first: "Before you go on, say what the next step should reveal that you do not know yet.",
    middle: "Test a different hypothesis, ask for what is missing, or finish with what you know.",
    last: "Stop trying. Tell the user the difficulty, what you have tried, what blocks you, and what help you need.",
    stop: "The run is being stopped, so call no more tools. Give your best answer so far, and say what is left undone and why.",
  },
  askAfterText: "Do not go over it again. Take one concrete action, or give your answer in a few sentences.",
};
