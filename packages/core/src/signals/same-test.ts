import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { edgesOf } from "../signature/edges.ts";
import { failureKind } from "../signature/failure.ts";
import { hashText } from "../signature/hash.ts";
import { FAILED_TESTS } from "../signature/vocabulary.ts";
import type { Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

interface FailingTest {
  /** A hash of the call, of the tests that it names and counts as failed, and of the one file that is edited. */
  key: number;
  times: number;
  step: number;
}

/** Honest work on one test often takes several tries. */
const MIN_RUNS = 9;

/** One file is edited again and again, and the same test fails after each edit, with another wrong value. */
export const sameTest: Signal<"stall", FailingTest> = {
  name: "stall",
  reasons: {
    "same-test-fails": {
      help: "unmovedCheck",
      en: {
        label: "one test that fails after every edit",
        noticed: (tools) => `The same test (${tools}) keeps failing, whatever is edited before it`,
        advice: "Find the cause before you edit again.",
      },
      zh: {
        label: "每次修改后同一个测试都失败",
        noticed: (tools) => `无论之前做了什么修改，同一个测试（${tools}）都失败`,
        advice: "请先找出原因，再继续修改。",
      },
    },
  },

  weighCall(call, step, before) {
    const after = extend(before, call, step);
    if (!after || after === before || after.times < MIN_RUNS || call.replay || call.hasMoved) return undefined;
    const atLeast = WEIGHT.possible * after.times;
    return { reason: "same-test-fails", weight: WEIGHT.faint, atLeast, sameAsStep: before?.step };
  },

  nextState: (step, before) => step.calls.reduce((latest, call) => extend(latest, call, step), before),
};

function extend(before: FailingTest | undefined, call: CallFacts, step: StepFacts): FailingTest | undefined {
  const { signature, previous } = call;
  if (!previous || previous.step > (step.last.edit ?? 0)) return before;
  if (!signature.failure) return previous.failure ? undefined : before;
  if (failureKind(signature.body) !== "test") return undefined;
  const edits = step.recentCalls.filter((record) => record.step > previous.step && record.editTarget !== 0);
  const files = new Set(edits.map(({ editTarget }) => editTarget));
  const key = hashText([...files, ...(edgesOf(signature.body).match(FAILED_TESTS) ?? [])].join(), signature.call);
  return { key, times: key === before?.key ? before.times + 1 : 1, step: step.number };
}
