import type { CallFacts, StepFacts } from "../memory/facts.ts";
import { type CallSignature, isAcknowledgement, isStatus } from "../signature/call.ts";
import { edgesOf } from "../signature/edges.ts";
import { type FailureKind, failureKind } from "../signature/failure.ts";
import {
  ACCEPTED,
  ENDED,
  GOING_ON,
  INVITES_RETRY,
  JOB_FILE,
  READING_VERBS,
  RECEIPT,
  REQUEST_ID,
  STILL_RUNNING,
} from "../signature/vocabulary.ts";
import { wordsOf } from "../signature/words.ts";
import type { Excuse, Excused } from "./signal.ts";
import { STEPS_OF_WAIT, WEIGHT } from "./weight.ts";

/** Failures that time will not mend. One in words that are not known here might pass, so it gets the benefit. */
const PERMANENT: readonly (FailureKind | undefined)[] = [
  "test",
  "credentials",
  "permission",
  "missingTool",
  "edit",
  "usage",
];
/** A retry that is invited within this time needs no pause, since the model takes about as long to answer. */
const SECONDS_PER_STEP = 10;
/** How much of the end of a result says how its job ended. */
const ENDING_CHARS = 300;

/** The agent is waiting for something, and so gets a far larger budget. */
export const waiting: Excuse = {
  reasons: {
    waiting: {
      help: "waiting",
      en: {
        label: "a long wait with no change",
        noticed: (tools) => `A check (${tools}) keeps giving the same result, however long the wait`,
        advice: "Find out whether the job is still alive.",
      },
      zh: {
        label: "长时间等待而没有变化",
        noticed: (tools) => `无论等多久，检查（${tools}）的结果都没有变化`,
        advice: "请确认任务是否仍在运行。",
      },
    },
    polling: {
      help: "waiting",
      en: {
        label: "polling without a pause",
        noticed: (tools) => `A check (${tools}) keeps being repeated with no real pause, and gives the same result`,
        advice: "Pause for longer between checks, or do other work meanwhile.",
      },
      zh: {
        label: "没有间隔的轮询",
        noticed: (tools) => `检查（${tools}）几乎没有间隔地不断重复，结果都一样`,
        advice: "请在两次检查之间多等一会儿，或先做其他工作。",
      },
    },
  },

  weighCall(call, step) {
    const { signature, rules } = call;
    if (rules.waiting !== undefined) return rules.waiting ? { reason: "waiting", weight: WEIGHT.waiting } : undefined;
    if (isAskedFor(call, step)) return { reason: "waiting", weight: WEIGHT.waiting };
    const wait = waitIn(call, step);
    if (!wait || !canChangeWithTime(signature) || isNewReceipt(call)) return undefined;
    // The name of an action earns it reminders, even if its receipt says "queued", but no sooner a stop.
    const acts = signature.intent === "act" && signature.pause === "none" && !signature.failure;
    if (!acts) return wait;
    return {
      reason: "already-succeeded",
      weight: WEIGHT.certain,
      remindOnly: (call.sameCall?.times ?? 0) < STEPS_OF_WAIT,
    };
  },
};

function waitIn(call: CallFacts, step: StepFacts): Excused | undefined {
  const { signature } = call;
  // One pause serves any number of checks, each of them once.
  const earlier = call.sameCall ?? call.sameFailure ?? call.sameResult;
  const isAfterPause = step.paused || step.last.pause >= (earlier?.step ?? Math.max(1, step.number - 1));
  if (isAfterPause && signature.pause !== "brief") return { reason: "waiting", weight: WEIGHT.waiting };
  // A status that has given way to another before will do so again, in whatever words.
  const isPassing = !signature.failure && call.replay && isStatus(signature) && call.wasOvercomeBefore();
  const isBetweenChecks =
    signature.pause === "brief" && step.paused && step.recentCalls.at(-1)?.tool !== signature.tool;
  if (saysStillRunning(signature) || isPassing || showsOnlyRisingTime(call) || isBetweenChecks)
    return { reason: "polling", weight: WEIGHT.waiting };
  if (signature.pause === "brief") return { reason: "polling", weight: WEIGHT.doubtful };
  // A call that comes after each such check and says only "ok" is the pause, whatever it is called.
  const followsPoll = step.last.poll === step.number - 1 && step.recentCalls.at(-1)?.call !== signature.call;
  if (followsPoll && call.replay && isAcknowledgement(signature)) return { reason: "waiting", weight: WEIGHT.waiting };
  const invitation = signature.failure && INVITES_RETRY.exec(edgesOf(signature.body));
  if (!invitation) return undefined;
  const isSoon = Number(invitation[1] ?? invitation[2]) <= SECONDS_PER_STEP;
  return { reason: "polling", weight: isSoon ? WEIGHT.faint : WEIGHT.possible };
}

/** As in `position: 00:12:31`. */
function showsOnlyRisingTime({ onlyTimeRises, signature }: CallFacts): boolean {
  return onlyTimeRises && !signature.failure && wordsOf(edgesOf(signature.result.text)).length <= 2;
}

/** "Run it 20 times" excuses 20 runs, and no more. */
function isAskedFor({ sameCall }: CallFacts, { repetitionsAskedFor }: StepFacts): boolean {
  return sameCall !== undefined && sameCall.times < repetitionsAskedFor;
}

function canChangeWithTime({ text, body, failure, edit, intent }: CallSignature): boolean {
  const hasEnded = [text, body].some((result) => ENDED.test(result.slice(-ENDING_CHARS)));
  if (edit || intent === "plan" || hasEnded) return false;
  if (!failure) return true;
  // In "3 running, 1 failed", the rest of the jobs are still worth waiting for.
  const kind = failureKind(body);
  return !PERMANENT.includes(kind) || (kind === "test" && !body.includes("\n") && GOING_ON.test(body));
}

export function saysStillRunning({ body, verbs, details }: CallSignature): boolean {
  if (!STILL_RUNNING.test(edgesOf(body))) return false;
  // What a file says, such as "work in progress", is no status, unless a job writes that file.
  const showsFile = verbs.some((verb) => READING_VERBS.has(verb));
  return !showsFile || JOB_FILE.test([...verbs, ...details.words].join(" "));
}

/** A job keeps its id while it is queued. "Queued" under a new id each time means that each call starts another. */
function isNewReceipt({ signature: { intent, body, result }, previous }: CallFacts): boolean {
  const hasNewId = previous !== undefined && previous.result !== result.exact && !REQUEST_ID.test(body);
  return hasNewId && intent !== "look" && (ACCEPTED.test(body) || (intent === "act" && RECEIPT.test(body)));
}
