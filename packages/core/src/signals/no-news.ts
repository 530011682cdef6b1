import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { withRole } from "../signature/arguments.ts";
import { PRINTING_COMMAND } from "../signature/vocabulary.ts";
import { wordsOf } from "../signature/words.ts";
import { isBatchWork } from "./likeness.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/** A result differs from all earlier ones, and yet holds nothing that they or its own call did not. */
export const noNews: Signal<"stall"> = {
  name: "stall",
  reasons: {
    "no-new-content": {
      en: {
        label: "results that differ only in form",
        noticed: (tools) => `Calls to ${tools} keep bringing only what was already known, in another form`,
      },
      zh: { label: "结果只是形式不同", noticed: (tools) => `对 ${tools} 的调用只是换了形式返回已知的内容` },
    },
  },

  weighCall(call, step) {
    const { signature, replay, hasMoved, rules } = call;
    const latest = step.recentCalls.findLast(({ tool }) => tool === signature.tool);
    if (!latest || latest.step <= step.last.compaction || replay || hasMoved || !rules.compareResults) return undefined;
    if (signature.failure || !WAYS.some((holdsNoNews) => holdsNoNews(call, step))) return undefined;
    // The order, or a word, may be all that matters, so this never stops a run.
    return { reason: "no-new-content", weight: WEIGHT.possible, sameAsStep: latest.step, remindOnly: true };
  },
};

const WAYS = [hasOnlyKnownParts, onlyEchoes, rewordsAnswer, pointsOnward];

/** Words are what a search finds. In a grid or a table of figures, the order is the news. */
const HAS_WORDS = /\p{L}{3},? \p{L}{2,}|\p{Lo}{6}/u;

/** Hits in a new order, or the same screen beside the place of a click. A receipt for another target is neither. */
function hasOnlyKnownParts(call: CallFacts, { recentCalls }: StepFacts): boolean {
  const { args, body } = call.signature;
  if (!call.parts || call.newParts > 0) return false;
  if (call.sameCall) return HAS_WORDS.test(body);
  if (withRole(args, "element")) return !withRole(args, "content");
  return !isBatchWork(call, recentCalls);
}

/** A longer script does work before it prints that it is done. */
const PRINTING_CHARS = 100;
const JSON_BESIDE_TEXT = /"\w+": ?(?:[\d.]+|null|true|false)?|\\n/g;

function onlyEchoes({ signature: { args, body, details, result } }: CallFacts): boolean {
  const command = withRole(args, "command")?.text ?? "";
  if (command.length > PRINTING_CHARS || !result.isShort || !PRINTING_COMMAND.test(command)) return false;
  const printed = wordsOf(body.replace(JSON_BESIDE_TEXT, " "));
  return printed.length > 0 && printed.every((word) => details.words.includes(word));
}

const SENTENCE = /(?:\p{L}{1,20},? ){4}\p{L}|\p{Lo}{8}/u;

/** The same task goes straight to a subagent again, which cannot help answering in other words. */
function rewordsAnswer({ signature, onlyNumbersChanged }: CallFacts, { recentCalls }: StepFacts): boolean {
  if (recentCalls.at(-1)?.call !== signature.call || onlyNumbersChanged || signature.pause !== "none") return false;
  const setsTask = signature.args.some(({ name, text }) => name.roles.size === 0 && SENTENCE.test(text.slice(0, 200)));
  return setsTask && SENTENCE.test(signature.body.slice(0, 200));
}

/** Each result only names a new id, and the next call asks for that. A cursor does too, but comes with no prose. */
function pointsOnward(call: CallFacts, { recentCalls }: StepFacts): boolean {
  const { result, details, body, tool } = call.signature;
  const latest = recentCalls.at(-1);
  if (result.idCount === 0 || !result.isShort || latest?.tool !== tool || !SENTENCE.test(body)) return false;
  return latest.details.gist === details.gist && call.followsLatestResult();
}
