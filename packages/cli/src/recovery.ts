import { type ReplayedStep, stopOn } from "./replay.ts";

/** One new step is often a glance elsewhere before the loop goes on. */
const NEW_STEPS_TO_RECOVER = 3;

export interface Reminders {
  recorded: number;
  recovered: number;
}

/** Counts the reminders that a guard gave when the run was recorded, and those that the agent recovered after. */
export function countReminders(steps: ReplayedStep[]): Reminders {
  const reminders = { recorded: 0, recovered: 0 };
  steps.forEach((step, index) => {
    if (!step.wasReminded || isStopMessage(step, steps[index + 1])) return;
    reminders.recorded++;
    if (recoversAfter(steps, index)) reminders.recovered++;
  });
  return reminders;
}

/** A stop also leaves a message: one that asks for a last answer, or that passes on a person's decision. */
function isStopMessage(step: ReplayedStep, next: ReplayedStep | undefined): boolean {
  const stopped = step.preventedBy || stopOn(step);
  return !!stopped && (!next || next.startsTurn || next.saved.calls.length === 0);
}

/** Before the next reminder, a stop or a person's message, the agent took new steps, or finished its turn with an answer. */
function recoversAfter(steps: ReplayedStep[], reminded: number): boolean {
  let newSteps = 0;
  for (let index = reminded + 1; ; index++) {
    const step = steps[index];
    if (!step || step.startsTurn || step.wasReminded || stopOn(step)) return false;
    newSteps = step.isNew ? newSteps + 1 : 0;
    const endsTurn = steps[index + 1]?.startsTurn ?? true;
    const answers = endsTurn && step.saved.calls.length === 0 && !!step.saved.text && step.findings.length === 0;
    if (answers || newSteps === NEW_STEPS_TO_RECOVER) return true;
  }
}
