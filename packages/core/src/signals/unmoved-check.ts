import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { type CallSignature, isAcknowledgement, isEdit } from "../signature/call.ts";
import { edgesOf } from "../signature/edges.ts";
import { failureKind } from "../signature/failure.ts";
import { PASSED, RUNNER_PASSED } from "../signature/vocabulary.ts";
import { isNextTarget } from "./likeness.ts";
import type { Evidence, Signal } from "./signal.ts";
import { STEPS_OF_WAIT, WEIGHT } from "./weight.ts";

/** Two runs with the same result are a comparison of before and after. */
const MIN_RUNS = 3;
const MAX_STEPS_PER_RUN = 4;
/** Work is spreading while it has reached a new file within this many steps. */
const SPREADING_STEPS = 8;
/** One file of a refactor may take many edits, so a stop needs this many steps with no new file. */
const SETTLED_STEPS = 30;
const LONG_STRETCH = 40;
/** With the default ladder, a stop after 55 steps. */
const STEPS_PER_COUNT = 5.5;

/** Edit follows edit, and the check that is run after each gives what it gave before. */
export const unmovedCheck: Signal<"repeat"> = {
  name: "repeat",
  reasons: {
    "unmoved-check": {
      help: "unmovedCheck",
      en: {
        label: "edits that never move their check",
        noticed: (tools) => `A check (${tools}) keeps giving the same result, whatever is changed before it`,
        advice: "Make sure that the code you edit is the code that runs.",
      },
      zh: {
        label: "修改没有改变检查结果",
        noticed: (tools) => `无论之前做了什么修改，检查（${tools}）的结果都没有变化`,
        advice: "请确认你修改的代码就是实际运行的代码。",
      },
    },
  },

  weighCall(call, step) {
    const lastRun = lastRunOf(call);
    return lastRun !== undefined && lastRun < (step.last.edit ?? 0) ? evidenceIn(call, step, lastRun) : undefined;
  },

  /** The edit and its check may come in one step, which the edit alone would make a new one. */
  weighStep(step) {
    const checks = step.calls.filter(({ signature, replay }) => replay || !isEdit(signature));
    const [check] = checks;
    const lastRun = check && checks.length < step.calls.length ? lastRunOf(check) : undefined;
    if (!check || lastRun === undefined || !checks.every(({ replay }) => replay)) return undefined;
    return evidenceIn(check, step, lastRun);
  },
};

/** The step at which the check was last run, if it has given the same result often enough. */
function lastRunOf({ rules, replay, sameFailure, unchangedRuns }: CallFacts): number | undefined {
  return rules.compareResults && unchangedRuns >= MIN_RUNS ? (replay ?? sameFailure)?.step : undefined;
}

function evidenceIn(call: CallFacts, step: StepFacts, lastRun: number): Evidence | undefined {
  const countPerRun = countPerRunOf(call, step, lastRun);
  if (countPerRun === undefined) return undefined;
  const runs = call.unchangedRuns;
  // Each edit lowers the score, so the count follows from the runs themselves, or in the end from the steps spent.
  const stepsSpent = runs * Math.min(step.number - lastRun, MAX_STEPS_PER_RUN);
  const atLeast = Math.max(1 + countPerRun * (runs - 1), stepsSpent >= LONG_STRETCH ? stepsSpent / STEPS_PER_COUNT : 0);
  const times = 1 + ((call.replay ?? call.sameFailure)?.times ?? 0);
  const evidence = { reason: "unmoved-check", weight: WEIGHT.faint, sameAsStep: lastRun, times };
  // Work that keeps reaching new files, such as a refactor beside an old error, ends by itself.
  const stepsOnSameFiles = step.number - (step.last.newFile ?? 0);
  if (stepsOnSameFiles < SPREADING_STEPS) return undefined;
  const outlastsNews = stepsOnSameFiles >= SETTLED_STEPS && (isFailing(call) || runs >= STEPS_OF_WAIT / 2);
  return { ...evidence, atLeast, outlastsNews };
}

function isFailing({ signature }: CallFacts): boolean {
  return signature.failure !== undefined || failureKind(signature.body) === "test";
}

/** A long output may say "success" of any one part, so only a runner's closing words count there. */
function hasPassed({ body, result }: CallSignature): boolean {
  return (result.isShort ? PASSED : RUNNER_PASSED).test(edgesOf(body));
}

/** `undefined` for a check that is not meant to move. */
function countPerRunOf(call: CallFacts, step: StepFacts, lastRun: number): number | undefined {
  const { signature, replay } = call;
  // One failure from different calls may be a habit of the model's rather than a check.
  if (!replay) return isNextTarget(call, step) ? undefined : WEIGHT.faint;
  if (isFailing(call)) return WEIGHT.possible;
  // A check that keeps passing, or a look at what has been changed, is what careful work looks like.
  if (signature.body === "" || signature.intent === "look" || hasPassed(signature)) return undefined;
  const edits = step.recentCalls.filter(({ editTarget }) => editTarget !== 0);
  const editedBefore = new Set(edits.filter(({ step }) => step < lastRun).map(({ editTarget }) => editTarget));
  const editsSameFile = edits.some(({ step, editTarget }) => step >= lastRun && editedBefore.has(editTarget));
  if (!editsSameFile) return undefined;
  // One line in unknown words may well be a pass, so it counts only after a long stretch.
  return isAcknowledgement(signature) ? 0 : WEIGHT.possible;
}
