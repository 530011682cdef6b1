import type { Wording } from "./wording.ts";

export const zh: Wording = {
  sentence: (noticed, times) => (times === undefined ? `${noticed}。` : `${noticed}（已出现 ${times} 次）。`),
  list: (items) => items.join("、"),
  join: (sentences) => sentences.join(""),
  nothingNew: "多个步骤没有带来新信息",
  custom: (name) => ({ label: name, noticed: () => `检查“${name}”多次发现没有进展` }),
  judge: { label: "复查发现没有进展", noticed: () => "对最近几步的复查发现，它们没有让任务更接近完成" },
  someTool: "某个工具",
  ask: {
    first: "请先说明下一步能带来什么新信息。",
    middle: "请换一个假设，或询问缺少的信息，或根据已知信息作答。",
    last: "请停止尝试，向用户说明困难、已做的尝试、阻碍和需要的帮助。",
    stop: "本次运行即将停止，请不要再调用工具。请给出目前最好的答案，并说明什么没完成和原因。",
  },
  askAfterText: "请不要再重复。请执行一个具体的步骤，或给出简短的答案。",
};
