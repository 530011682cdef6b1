import type { CallFacts } from "../memory/facts.ts";
import { withRole } from "../signature/arguments.ts";
import type { CallSignature } from "../signature/call.ts";
import { COUNTS_WORK, ID_WITH_NUMBER, RECEIPT, SHELL_NAMES } from "../signature/vocabulary.ts";
import { isMaybeProgress, whatCountsUp } from "./repetition.ts";
import type { Signal } from "./signal.ts";
import { STEPS_OF_WAIT, WEIGHT } from "./weight.ts";

/** An action that has succeeded is taken again, and only its receipt is new. */
export const duplicate: Signal<"repeat"> = {
  name: "repeat",
  reasons: {
    "already-succeeded": {
      help: "duplicate",
      en: {
        label: "an action that had already succeeded",
        noticed: (tools) => `The same action (${tools}) keeps being taken again`,
        advice: "It already succeeded, and each new call does it once more.",
      },
      zh: {
        label: "已经成功的操作",
        noticed: (tools) => `同一个操作（${tools}）被反复执行`,
        advice: "这个操作已经成功，每次调用都会再执行一遍。",
      },
    },
    "only-a-counter": {
      help: "duplicate",
      en: {
        label: "the same call, where only a counter changes",
        noticed: (tools) => `The same call to ${tools} keeps being made, and only a counter in its result changes`,
        advice: "If it is an action, it already succeeded.",
      },
      zh: {
        label: "同样的调用，只有计数在变",
        noticed: (tools) => `对 ${tools} 的同一个调用不断重复，结果中只有计数在变`,
        advice: "如果这是一个操作，它已经成功了。",
      },
    },
  },

  weighCall(call, { last, recentCalls }) {
    const { signature, rules, sameCall, replay, onlyNumbersChanged } = call;
    if (!sameCall || signature.failure || call.hasMoved || !rules.compareResults) return undefined;
    const acts = signature.intent === "act";
    const again = { reason: "already-succeeded", sameAsStep: sameCall.step, times: sameCall.times + 1 };
    // After other work, the same action may be part of a routine, as `git push` is.
    if (sameCall.step < last.news && recentCalls.some(({ step, intent }) => step > sameCall.step && intent !== "act")) {
      return undefined;
    }
    const weight = (replay ?? sameCall).step < last.news ? WEIGHT.faint : WEIGHT.certain;
    // A name chooses the advice, and is never the ground for a stop.
    if (replay)
      return acts && weight === WEIGHT.certain ? { ...again, weight, remindOnly: isMaybeProgress(call) } : undefined;
    if (weight === WEIGHT.certain && isEditMadeTwice(call)) return { ...again, weight };
    const counted = whatCountsUp(call);
    if (!counted || signature.intent === "look" || signature.intent === "advance") return undefined;
    if (!onlyNumbersChanged || (weight < WEIGHT.certain && counted !== "id")) return undefined;
    const remindOnly = counted === "counter" && mayCountWork(signature) && sameCall.times < STEPS_OF_WAIT;
    if (acts) return { ...again, weight, remindOnly };
    const isCounter = sameCall.step >= last.news && mayBeReceipt(signature);
    return isCounter ? { ...again, reason: "only-a-counter", weight: WEIGHT.possible, remindOnly } : undefined;
  },
};

/** "Refund 7" for one order is a seventh refund. A call that names nothing may be taking the seventh piece of a job. */
function mayCountWork({ args, body }: CallSignature): boolean {
  return args.length === 0 || withRole(args, "command") !== undefined || COUNTS_WORK.test(body);
}

/** A shorter line could stand in any result. */
const LINE_OF_CODE = /(?<=\n)\S[^\n]{15,200}(?=\n)/;

/** An edit by line number applies each time it is made, and so shows another file each time, with the edit in it. */
function isEditMadeTwice({ signature: { editTarget, args, body }, previous }: CallFacts): boolean {
  if (editTarget === 0 || previous?.failure !== 0) return false;
  return args.some(({ text }) => body.includes(LINE_OF_CODE.exec(text)?.[0] ?? "\0"));
}

/** A shell, or a call with no arguments, mostly shows a log when it counts up. So its result must read like a receipt. */
function mayBeReceipt({ args, verbs, body }: CallSignature): boolean {
  const isShell = withRole(args, "command") !== undefined || verbs.some((verb) => SHELL_NAMES.has(verb));
  return (!isShell && args.length > 0) || RECEIPT.test(body) || body.search(ID_WITH_NUMBER) >= 0;
}
