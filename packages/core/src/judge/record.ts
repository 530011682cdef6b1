import type { StepEvent } from "../events.ts";
import { excerpt } from "../wording/excerpt.ts";
import { excerptStep, excerptTask, JUDGED_STEPS, type Subject } from "./question.ts";

/** A message as short as "Yes, go ahead" does not say what the task is, so the one before it stays in front. */
const SHORT_REPLY_CHARS = 60;
const EARLIER_TASK_CHARS = 400;

/**
 * Keeps what the judge would be shown. Making an excerpt means masking secrets, which most runs never need, so the
 * task and the steps wait here as they came until `excerptInto` is called.
 */
export class JudgeRecord {
  #task: string | undefined;
  #steps: StepEvent[] = [];

  /** `excerpted` is the task as `excerptInto` last gave it. */
  setTask(text: string, excerpted = ""): void {
    const earlier = this.#task ?? excerpted;
    const goesOnFromEarlier = earlier !== "" && text.length <= SHORT_REPLY_CHARS;
    this.#task = goesOnFromEarlier ? `${excerpt(earlier, EARLIER_TASK_CHARS)} Then: ${text}` : text;
    this.#steps = [];
  }

  get hasTask(): boolean {
    return this.#task !== undefined;
  }

  add(step: StepEvent): void {
    if (this.#steps.push(step) > JUDGED_STEPS) this.#steps.shift();
  }

  /** Brings `excerpts` up to date, and lets go of the full results. */
  excerptInto(excerpts: Pick<Subject, "task" | "steps">): void {
    if (this.#task !== undefined) excerpts.task = excerptTask(this.#task);
    this.#task = undefined;
    excerpts.steps = [...excerpts.steps, ...this.#steps.splice(0).map(excerptStep)].slice(-JUDGED_STEPS);
  }
}
