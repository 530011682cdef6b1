import type { Wording } from "./wording.ts";

export const zh: Wording = {
  sentence: (noticed, times) => (times === undefined ? `${noticed}。` : `${noticed}（已出现 ${times} 次）。`),
  list: (items) => items.join("、"),
  join: (sentences) => sentences.join(""),
  nothingNew: "多个步骤没有带来新信息",
  custom: (name) => ({ label: name, noticed: () => `检查“${name}”多次发现没有进展` }),
  judge: { label: "复查发现没有进展", noticed: () => "对最近几步的复查发现，它们没有让任务更接近完成" },
  someTool: "某个工具",
};
