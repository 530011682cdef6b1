import type { CallFacts, StepFacts } from "../memory/facts.ts";
import type { CallRecord } from "../memory/memory.ts";
import type { Sighting } from "../memory/recent.ts";
import { withRole } from "../signature/arguments.ts";
import { likeness, SKETCH_SIZE } from "../signature/words.ts";
import { callsWithSameResult, isBatchWork, newTarget } from "./likeness.ts";
import type { Evidence, Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

/**
 * Shorter results ("ok", an exit code) are shared by unrelated calls, so they prove nothing. Several lines need half.
 */
const SUBSTANTIAL_RESULT_CHARS = 200;

/** A different call brings a long result that the agent has already seen. */
export const stall: Signal<"stall"> = {
  name: "stall",
  reasons: {
    "known-result": {
      en: {
        label: "a known result, reached another way",
        noticed: (tools) => `Calls to ${tools} keep bringing back what earlier steps had already shown`,
      },
      zh: {
        label: "换一种方式得到已知的结果",
        noticed: (tools) => `对 ${tools} 的调用不断返回之前的步骤已经得到的内容`,
      },
    },
  },

  weighCall(call, step) {
    const { signature, replay, sameCall, sameResult } = call;
    const { body, edit, failure, intent } = signature;
    const isLong = body.length >= SUBSTANTIAL_RESULT_CHARS;
    const isSubstantial = isLong || (body.length > SUBSTANTIAL_RESULT_CHARS / 2 && body.includes("\n"));
    if (replay || call.hasMoved || edit || failure || !isSubstantial) return undefined;
    if (sameResult && sameResult.step > step.last.compaction) return knownResult(call, step, sameResult);
    // The same call with another result has moved, however little.
    return isLong && !sameCall && intent !== "edit" ? nearlyKnownResult(call, step) : undefined;
  },
};

function knownResult(call: CallFacts, step: StepFacts, seen: Sighting): Evidence | undefined {
  const { intent, details } = call.signature;
  const earlier = callsWithSameResult(call, step);
  const hasNewTarget = call.hasNewArgument || newTarget(call, earlier).length > 0;
  // Installing one package after another prints the same notice each time.
  if (isBatchWork(call, earlier) || (intent === "edit" && (hasNewTarget || seen.times < 2))) return undefined;
  // A call on another target, or with another text, may still be batch work whose list the guard has not seen.
  const remindOnly = hasNewTarget || details.wordSketch.length >= SKETCH_SIZE;
  return { reason: "known-result", weight: WEIGHT.possible, sameAsStep: seen.step, remindOnly };
}

/** The share of their lines that makes two pages nearly the same. */
const NEARLY_SAME = 0.9;

function nearlyKnownResult(call: CallFacts, step: StepFacts): Evidence | undefined {
  const { tool, args, result, details } = call.signature;
  const recent = step.recentCalls.filter((record) => record.step > step.last.compaction);
  const sharedWith = (record: CallRecord): number => likeness(record.details.resultSketch, details.resultSketch);
  if (call.newLines === 0) {
    const source = recent.findLast((record) => sharedWith(record) > 0);
    return {
      reason: "known-result",
      weight: WEIGHT.possible,
      sameAsStep: source?.step,
      remindOnly: call.hasNewArgument,
    };
  }
  // The same control under a new number leaves the page much as it was. A call that types or chooses something is work.
  const onlyPoints = args.length === 1 && withRole(args, "element") !== undefined;
  if (!onlyPoints || result.isShort) return undefined;
  const similar = recent.findLast((record) => record.tool === tool && sharedWith(record) >= NEARLY_SAME);
  // The line that is new may be all that matters, so this never stops a run.
  return similar && { reason: "known-result", weight: WEIGHT.doubtful, sameAsStep: similar.step, remindOnly: true };
}
