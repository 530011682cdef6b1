import { type Remark, readRemark } from "../signature/complaint.ts";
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

/** One of a person's latest messages. */
export interface RecentRemark extends Remark {
  /** The step that answers it. */
  step: number;
  /** The agent edited between the message before and this one. */
  followsEdit: boolean;
}

export interface ReportedFault {
  words: number[];
  /** How often it has been reported, with an edit between each report and the next. */
  reports: number;
  sinceStep: number;
  /** Its latest report reads as a complaint, and not as a request. */
  isComplaint: boolean;
  /** The agent has edited since the latest report. */
  wasEdited?: boolean | undefined;
}

/** Reports count only within this many of a person's messages, and steps, so that a replay need go back no further. */
export const COMPLAINT_REACH = { prompts: 8, steps: 200 } as const;
const REPORTS_FOR_REMINDER = 3;
/** More than this share of a subject's words must be in the earlier reports. Errors differ in a word or two. */
const SAME_SUBJECT = 0.5;
const SAME_ERROR = 0.9;

export function withRemark(earlier: RecentRemark[], text: string, followsEdit: boolean, step: number): RecentRemark[] {
  return [...earlier, { ...readRemark(text), step, followsEdit }]
    .slice(-COMPLAINT_REACH.prompts)
    .filter((remark) => step - remark.step < COMPLAINT_REACH.steps);
}

/** The fault that the last remark reports, if two fixes or more have failed, and one of them is news. */
export function unfixedFault(remarks: RecentRemark[]): ReportedFault | undefined {
  /** Any message may turn out to be a first report. The fault that was spoken of last comes first. */
  let faults: ReportedFault[] = [];
  let unfixed: ReportedFault | undefined;
  for (const remark of remarks) {
    unfixed = undefined;
    if (remark.followsEdit) for (const fault of faults) fault.wasEdited = true;
    if (!remark.subject && remark.words.length === 0) continue;

    const earlier = faultNamedBy(remark, faults) ?? (remark.goesOn ? unnamedReport(faults) : undefined);
    const fault = {
      words: [...(earlier?.words ?? []), ...remark.words],
      reports: earlier ? earlier.reports + Number(earlier.wasEdited === true) : 1,
      sinceStep: earlier?.sinceStep ?? remark.step,
      isComplaint: remark.subject !== undefined,
    };
    faults = [fault, ...faults.filter((other) => other !== earlier)];
    if (earlier?.wasEdited && fault.reports >= REPORTS_FOR_REMINDER) unfixed = fault;
  }
  return unfixed;
}

function faultNamedBy({ subject, isPasted, goesOn }: Remark, faults: ReportedFault[]): ReportedFault | undefined {
  if (!subject) return undefined;
  if (subject.length === 0) return faults[0];
  const isNamed = ({ words }: ReportedFault): boolean =>
    subject.filter((word) => words.includes(word)).length > (isPasted ? SAME_ERROR : SAME_SUBJECT) * subject.length;
  // Without a word such as "still", a complaint about what was only asked for is the first report.
  const reported = faults.filter(({ isComplaint }) => isComplaint || goesOn);
  return reported.filter(isNamed).sort((one, other) => other.reports - one.reports)[0];
}

/** "Still" after an edit shows that a fix has failed, even if the first report was in other words, or was a picture. */
function unnamedReport(faults: ReportedFault[]): ReportedFault | undefined {
  const edited = faults.find(({ wasEdited }) => wasEdited);
  return edited && { ...edited, words: [], reports: 1 };
}
