import type { CallFacts } from "../memory/facts.ts";
import type { CallSignature } from "../signature/call.ts";
import { ID_WITH_NUMBER, RECEIPT, SHELL_NAMES, TOWARDS_AN_END } from "../signature/vocabulary.ts";
import { countsUp } from "./likeness.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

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

  weighCall(call, step) {
    const { signature, rules, sameCall, replay, onlyNumbersChanged } = call;
    if (!sameCall || signature.failure || !rules.compareResults) return undefined;
    const again = { sameAsStep: sameCall.step, times: sameCall.times + 1 };
    const actsAgain = signature.intent === "act" && (replay !== undefined || hasNewReceipt(call));
    if (sameCall.step < step.last.news) {
      // After other work, the same action may be part of a routine, as `git push` is. After other actions, it may be a
      // cycle.
      const since = step.recentCalls.filter((record) => record.step > sameCall.step);
      const onlyActsSince = since.every(({ intent }) => intent === "act");
      return actsAgain && onlyActsSince ? { reason: "already-succeeded", weight: WEIGHT.faint, ...again } : undefined;
    }
    if (actsAgain || isEditMadeTwice(call)) return { reason: "already-succeeded", weight: WEIGHT.certain, ...again };
    const isCounter = signature.intent === "unknown" && onlyNumbersChanged && countsUp(call) && mayBeReceipt(signature);
    return isCounter ? { reason: "only-a-counter", weight: WEIGHT.possible, ...again } : undefined;
  },
};

/** A receipt keeps its form, whatever its id looks like. An answer in a conversation does not. */
function hasNewReceipt({ signature: { body, details }, previous, onlyNumbersChanged }: CallFacts): boolean {
  const { shape } = details;
  const hasSameForm =
    onlyNumbersChanged || (shape !== undefined && shape.skeleton === previous?.details.shape?.skeleton);
  return hasSameForm && !TOWARDS_AN_END.test(body);
}

/** A shorter argument may be a key or a command that is sent to a running program. */
const EDIT_TEXT_CHARS = 100;

/** An edit by line number or by appending applies each time it is made, and so shows another file each time. */
function isEditMadeTwice({ signature, replay, previous }: CallFacts): boolean {
  const writesText = signature.intent === "edit" && signature.args.some(({ text }) => text.length > EDIT_TEXT_CHARS);
  return writesText && !replay && previous?.failure === 0;
}

/** A shell runs anything, and most of what counts up there is a log. So its result must read like a receipt. */
function mayBeReceipt({ verbs, body }: CallSignature): boolean {
  return !verbs.some((verb) => SHELL_NAMES.has(verb)) || RECEIPT.test(body) || body.search(ID_WITH_NUMBER) >= 0;
}
