import type { Language, Rung } from "../verdict.ts";

/** `untried` is empty, or an aside. Named in a sentence of their own, tools drew a small model away from its task. */
type Request = (untried: string) => string;

/**
 * What a reminder asks of the model, after it has said what was noticed. A reply without a call ends the turn, so
 * nothing here asks for words until the run should end. `npm run bench:live` measures a change to the English.
 */
export interface Requests {
  /** What to change, when the loop is proven. */
  proven: Record<"first" | "middle", Request>;
  /**
   * The same for a suspicion, where the work may be right, and so may always carry on. It names no untried tool, as a
   * small model left wanted work for whichever was named.
   */
  suspected: Record<Exclude<Rung, "clear" | "stop">, string>;
  untried(tools: string): string;
  /** Ends each reminder that leaves the run going. */
  act: string;
  /** After a response that went wrong, in place of all the above. */
  afterText: string;
  /** The last reminder of a proven loop. */
  giveUp: string;
  stop: string;
}

export const REQUESTS: Record<Language, Requests> = {
  en: {
    proven: {
      first: (untried) =>
        `Unless you were asked to keep trying, correct the arguments, or remove the cause with another tool${untried}. Do not explain.`,
      middle: (untried) =>
        `Unless you were asked to keep trying, test a different hypothesis${untried}. Do not explain.`,
    },
    suspected: {
      first:
        "If the task needs this repetition, carry on. If not, change the arguments, or use another tool that fits. Do not explain.",
      middle: "If the task needs this repetition, carry on. If not, test a different hypothesis. Do not explain.",
      last: "If nothing else can work, tell the user what blocks you. Otherwise carry on, or change your approach.",
    },
    untried: (tools) => ` (not yet tried: ${tools})`,
    act: "Make your next tool call now.",
    afterText: "Do not go over it again. If you have the answer, give it in a few sentences. If not, act now.",
    giveUp: "Stop trying. Tell the user the difficulty, what you have tried, what blocks you, and what help you need.",
    stop: "The run is being stopped, so call no more tools. Give your best answer so far, and say what is left undone and why.",
  },
  zh: {
    proven: {
      first: (untried) => `除非用户要求不断重试，否则请改正参数，或用其他工具排除原因${untried}。不必解释。`,
      middle: (untried) => `除非用户要求不断重试，否则请验证另一个假设${untried}。不必解释。`,
    },
    suspected: {
      first: "如果任务需要这样重复，请继续；否则请更换参数，或改用其他合适的工具。不必解释。",
      middle: "如果任务需要这样重复，请继续；否则请验证另一个假设。不必解释。",
      last: "如果确实没有其他办法，请告诉用户阻碍是什么；否则请继续，或换一种做法。",
    },
    untried: (tools) => `（尚未尝试：${tools}）`,
    act: "现在请发出下一个工具调用。",
    afterText: "请不要再重复。如果已有答案，请用几句话给出；否则请立即行动。",
    giveUp: "请停止尝试，向用户说明困难、已做的尝试、阻碍和需要的帮助。",
    stop: "本次运行即将停止，请不要再调用工具。请给出目前最好的答案，并说明什么没完成和原因。",
  },
};
