import type { Language } from "../language.ts";
import type { Unit } from "./budget.ts";

/** What the guard says about the limits that the caller set. */
interface LimitWording {
  /** A few words for each reason, for a list or a table. */
  labels: Record<LimitReason, string>;
  /** What was noticed, as a sentence without its full stop. */
  noticed: Record<LimitReason, (tools: string) => string>;
  /** The result of a refused call. It speaks of a success only where one is known. */
  refusal: Record<"succeeded" | "doubtful" | "running", string>;
  incomparable(cause: string): string;
  refusedOutcome: string;
  refusedBlocker: string;
  refusedHelp: string;
  spent(unit: Unit, spent: number, ceiling: number): string;
  finishSoon: string;
  budgetHelp: string;
}

export type LimitReason = "refused" | "refused-again" | "incomparable" | "budget-low" | "budget-spent";

/** To the cent, or to two figures where cents would hide the amount: $5.23, $0.0042. */
function dollars(amount: number): string {
  const isInCents = amount >= 0.1 || amount === Number(amount.toFixed(2));
  return `$${isInCents ? amount.toFixed(2) : Number(amount.toPrecision(2))}`;
}

export const LIMIT_WORDING: Record<Language, LimitWording> = {
  en: {
    labels: {
      refused: "a duplicate call, over its limit",
      "refused-again": "calls that keep being refused",
      incomparable: "a limited call that cannot be compared",
      "budget-low": "most of the budget is spent",
      "budget-spent": "the budget is spent",
    },
    noticed: {
      refused: (tools) => `A call to ${tools} is a duplicate, and over its limit`,
      "refused-again": (tools) => `Calls to ${tools} that were already made keep being repeated, and refused`,
      incomparable: (tools) => `A call to ${tools} has a limit, and cannot be compared with earlier calls`,
      "budget-low": () => "The run is close to its budget",
      "budget-spent": () => "The run has used up its budget",
    },
    refusal: {
      succeeded:
        "This exact call already succeeded, so it was not run again. Use its earlier result, and go on to what is left.",
      doubtful:
        "This exact call was already made and may have taken effect, so it was not run again. Check what it did, and go on to what is left.",
      running: "This exact call was already made in this step, so this copy was not run. Use the result of that call.",
    },
    incomparable: (cause) =>
      `This call was not run, because it cannot be checked against its limit: ${cause}. Make a smaller call.`,
    refusedOutcome: "Refused, and not run again.",
    refusedBlocker: "The model keeps asking for what has already been done.",
    refusedHelp: "Say what to do next. If the action really is needed again, ask for it in a new message.",
    spent: (unit, spent, ceiling) =>
      unit === "cost"
        ? `It has cost ${dollars(spent)} of ${dollars(ceiling)}.`
        : `It has used ${spent} of ${ceiling} ${unit}.`,
    finishSoon: "Do what matters most now, and then give your answer.",
    budgetHelp: "Say whether to go on, or raise the budget.",
  },
  zh: {
    labels: {
      refused: "超出上限的重复调用",
      "refused-again": "不断被拒绝的调用",
      incomparable: "无法比较的受限调用",
      "budget-low": "预算即将用完",
      "budget-spent": "预算已用完",
    },
    noticed: {
      refused: (tools) => `对 ${tools} 的调用是重复的，已超出上限`,
      "refused-again": (tools) => `已经执行过的调用（${tools}）被反复发起，并被拒绝`,
      incomparable: (tools) => `对 ${tools} 的调用设有上限，但无法与之前的调用比较`,
      "budget-low": () => "本次运行的预算即将用完",
      "budget-spent": () => "本次运行的预算已用完",
    },
    refusal: {
      succeeded: "完全相同的调用已经成功执行过，因此这次没有再执行。请使用之前的结果，继续完成剩下的工作。",
      running: "这一步中已经有完全相同的调用，因此这个重复的调用没有执行。请使用那次调用的结果。",
      doubtful:
        "完全相同的调用已经执行过，并且可能已经生效，因此这次没有再执行。请核实它的结果，再继续完成剩下的工作。",
    },
    incomparable: (cause) => `无法判断这个调用是否超出上限（${cause}），因此没有执行。请缩小调用的规模。`,
    refusedOutcome: "已拒绝，没有再次执行。",
    refusedBlocker: "模型不断要求执行已经完成的操作。",
    refusedHelp: "请说明下一步该做什么。如果确实需要再执行一次，请在新消息中提出。",
    spent: (unit, spent, ceiling) =>
      unit === "cost"
        ? `费用已达 ${dollars(spent)}，上限为 ${dollars(ceiling)}。`
        : `${unit === "steps" ? "步数" : "词元数"}已达 ${spent}，上限为 ${ceiling}。`,
    finishSoon: "请先完成最重要的部分，然后给出答案。",
    budgetHelp: "请说明是否继续，或提高预算。",
  },
};
