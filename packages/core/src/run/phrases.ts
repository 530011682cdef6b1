import type { Language } from "../verdict.ts";

/** What a run says of its own, beside the guard's reminders and reports. */
interface Phrases {
  allow: string;
  /** The person's words follow. */
  guide: string;
  /** For the model that takes over a stuck run. */
  takeOver: string;
  /** For the parent of a stopped subagent. The reason follows. */
  subagent(tool: string): string;
  /** Stands for a tool's error in a report that a browser will see. */
  withheld: string;
}

export const PHRASES: Record<Language, Phrases> = {
  en: {
    allow: "The user has seen the report and lets you carry on as you were.",
    guide: "The user has seen the report and says: ",
    takeOver: "The recent steps brought nothing new. Work out why, and take a different approach.",
    subagent: (tool) => `The subagent of ${tool} was stopped, so do not take its answer for success. `,
    withheld: "(error withheld)",
  },
  zh: {
    allow: "用户已看过报告，同意你按原来的做法继续。",
    guide: "用户已看过报告，并指示：",
    takeOver: "最近几步没有带来新的信息。请找出原因，换一种做法。",
    subagent: (tool) => `${tool} 的子智能体已被停止，请勿把它的回答当作成功。`,
    withheld: "（错误内容已隐去）",
  },
};
