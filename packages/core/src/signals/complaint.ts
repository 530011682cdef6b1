import { isComplaint, saysFaultGoesOn, topicOf } from "../signature/complaint.ts";
import type { Sketch } from "../signature/words.ts";
import type { Signal } from "./signal.ts";

/** A person reports one fault a third time. It is found in their messages, and not in a step. */
export const complaint: Signal<"complaint"> = {
  name: "complaint",
  reasons: {
    "same-complaint": {
      en: {
        label: "the same fault, reported again and again",
        noticed: () => "The user keeps reporting the same fault, so at least two fixes have failed",
        advice:
          "Before you edit again, reproduce the fault yourself, and test a cause that you have not yet considered.",
      },
      zh: {
        label: "同一个问题被反复报告",
        noticed: () => "用户反复报告同一个问题，说明至少两次修复都没有奏效",
        advice: "再次修改之前，请先亲自复现这个问题，并验证一个尚未考虑过的原因。",
      },
    },
  },
};

/** The fault that a person's latest messages have been about. Any message may turn out to be its first report. */
export interface ReportedFault {
  topic: Sketch;
  /** How often it has been reported, with an edit between each report and the next. */
  reports: number;
  sinceStep: number;
  /** A reminder has yet to be given. */
  isDue?: boolean | undefined;
}

const REPORTS_FOR_REMINDER = 3;
/** The share of its words that a report has in common with earlier ones of the same fault. */
const SAME_TOPIC = 1 / 3;
/** Without a word such as "still", an error must be pasted again nearly whole. */
const SAME_ERROR = 0.9;
const MAX_TOPIC_WORDS = 64;

/** `step` is the one that will answer the message. */
export function faultAfter(
  message: string,
  before: ReportedFault | undefined,
  hasEdited: boolean,
  step: number,
): ReportedFault {
  const topic = topicOf(message);
  if (!before || !isComplaint(message) || !isSameFault(message, topic, before.topic)) {
    return { topic, reports: 1, sinceStep: step };
  }
  const reports = before.reports + Number(hasEdited);
  return {
    topic: [...new Set([...before.topic, ...topic])].slice(0, MAX_TOPIC_WORDS),
    reports,
    sinceStep: before.sinceStep,
    isDue: hasEdited && reports % REPORTS_FOR_REMINDER === 0,
  };
}

function isSameFault(message: string, topic: Sketch, earlier: Sketch): boolean {
  const shared = topic.filter((word) => earlier.includes(word)).length;
  return shared >= (saysFaultGoesOn(message) ? SAME_TOPIC : SAME_ERROR) * topic.length;
}
